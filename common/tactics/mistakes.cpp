#include "common/tactics/mistakes.hpp"

#include <algorithm>

namespace noughts::tactics {

std::vector<Mistake> findMistakes(const rules::Variant& variant, std::span<const Move> moves, Side side, int firstPly) {
    // An exact proof grows with each step back from the end, so after a few that are too large the rest are too.
    constexpr int kMostTooLarge = 3;
    std::vector<Mistake> found;
    Prover prover(variant, kProofNodes);
    int tooLarge = 0;
    for (int ply = static_cast<int>(moves.size()) - 1; ply >= firstPly && tooLarge < kMostTooLarge; --ply) {
        const rules::Position position = rules::positionAfter(variant, moves.first(ply)).value();
        if (position.turn() != side) continue;
        prover.allow(kProofNodes);
        if (prover.judge(position, moves[ply].cell()) == Verdict::Fails) {
            if (const auto win = prover.onlyWin(position)) found.push_back({ply, *win});
        }
        if (prover.isExact() && prover.ranOut()) ++tooLarge;
    }
    std::ranges::reverse(found);
    return found;
}

}  // namespace noughts::tactics
