#include "tests/bench/computer/blame.hpp"

#include <vector>

#include <fmt/core.h>

#include "common/ai/finding.hpp"
#include "common/ai/review.hpp"

namespace noughts::bench {

namespace {

/// A side that can expect less is far behind, as the review's page words it.
constexpr double kFarBehind = 0.2;
constexpr double kCanHold = 0.35;

/// A game between a player who sees little and one who sees more. The seed also decides who starts.
std::vector<Cell> unevenGame(const rules::Variant& variant, std::uint64_t seed) {
    ai::Engine weak(variant, seed);
    ai::Engine strong(variant, ~seed);
    const Side weakSide = kSides.at(seed % 2);
    std::vector<Cell> moves;
    for (rules::Position position(variant); position.turn(); position = position.play(moves.back()).value()) {
        const bool isWeak = position.turn() == weakSide;
        moves.push_back((isWeak ? weak : strong).analyse(position, {.nodes = isWeak ? 30U : 2000U}).best);
    }
    return moves;
}

}  // namespace

std::string measureBlame(const rules::Variant& variant, int games) {
    const std::uint64_t nodes = ai::reviewNodes(variant);
    int holdable = 0;
    int hopeless = 0;
    double total = 0;
    int blamed = 0;
    for (std::uint64_t seed = 0; blamed < games; ++seed) {
        const std::vector<Cell> moves = unevenGame(variant, seed);
        const auto positionAt = [&](int ply) {
            return rules::positionAfter(variant, std::vector<Move>(moves.begin(), moves.begin() + ply)).value();
        };
        const auto winner = positionAt(static_cast<int>(moves.size())).outcome()->winner;
        const auto ply = winner ? ai::review(variant, moves, winner, {.nodes = nodes})->losingPly : std::nullopt;
        if (!ply) continue;
        const ai::Budget deeper{.nodes = nodes / 4};
        const double score = ai::Engine(variant, seed).lines(positionAt(*ply), {&deeper, 1}).front().score;
        const double chance = ai::scoreFor(other(*winner), score);
        holdable += chance >= kCanHold ? 1 : 0;
        hopeless += chance < kFarBehind ? 1 : 0;
        total += chance;
        ++blamed;
    }
    return fmt::format("of {} losers, {} could still hold and {} were far behind; they could expect {:.2f}", games,
                       holdable, hopeless, total / games);
}

}  // namespace noughts::bench
