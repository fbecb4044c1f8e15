#include "common/tactics/mistakes.hpp"

#include <algorithm>

namespace noughts::tactics {

std::vector<Mistake> findMistakes(const rules::Variant& variant, std::span<const Move> moves, Side side, int firstPly) {
    // An exact proof grows with each step back from the end, so after a few that are too large the rest are too.
    constexpr int kMostTooLarge = 3;
    std::vector<Mistake> found;
    Prover prover(variant, kProofNodes);
    int tooLarge = 0;
    for (int ply = static_cast<int>(moves.size()) - 1; ply >= firstPly; --ply) {
        const rules::Position position = rules::positionAfter(variant, moves.first(ply)).value();
        if (position.turn() != side) continue;
        prover.allow(kProofNodes);
        const Cell played = moves[ply].cell();
        if (const auto win = prover.quickestWin(position, 1)) {
            if (prover.judge(position, played) != Verdict::Wins) found.push_back({ply, *win});
            continue;
        }
        if (tooLarge >= kMostTooLarge) continue;
        if (prover.judge(position, played) == Verdict::Fails) {
            if (const auto win = prover.onlyWin(position)) found.push_back({ply, *win});
        }
        if (prover.isExact() && prover.ranOut()) ++tooLarge;
    }
    std::ranges::reverse(found);
    return found;
}

}  // namespace noughts::tactics
