#include "tests/bench/computer/match.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include <fmt/core.h>

#include "common/ai/engine.hpp"

namespace noughts::bench {

namespace {

Entrant computerWith(ai::Level level, const std::function<ai::Budget()>& budget) {
    return [=](const rules::Variant& variant, std::uint64_t seed) -> Player {
        return [=, engine = std::make_shared<ai::Engine>(variant, seed)](const rules::Position& position) {
            return engine->choose(position, level, budget());
        };
    };
}

}  // namespace

Entrant computer(ai::Level level, std::uint64_t nodes) {
    return computerWith(level, [=] { return ai::Budget{.nodes = nodes}; });
}

Entrant computer(ai::Level level, Milliseconds time) {
    return computerWith(level, [=] { return budgetOf(time); });
}

std::string Tally::summary() const {
    const double games = wins + draws + losses;
    const double score = (wins + (0.5 * draws)) / games;
    const double variance = ((wins + (0.25 * draws)) / games) - (score * score);
    return fmt::format("+{} ={} -{}  {:.1f}% ± {:.1f}  slowest move {:.1f} ms", wins, draws, losses, 100 * score,
                       196 * std::sqrt(variance / games), slowest.count());
}

Tally playMatch(const rules::Variant& variant, const Entrant& first, const Entrant& second, int games,
                Seating seating) {
    Tally tally;
    std::uint64_t seed = 0;
    for (int game = 0; game < games; ++game) {
        const Side ours = seating == Seating::AlwaysX || game % 2 == 0 ? Side::X : Side::O;
        BySide<Player> players;
        players[ours] = first(variant, ++seed);
        players[other(ours)] = second(variant, ++seed);

        rules::Position position(variant);
        while (const auto side = position.turn()) {
            const auto start = cpuTime();
            position = position.play(players[*side](position)).value();
            if (side == ours) tally.slowest = std::max(tally.slowest, cpuTime() - start);
        }
        const auto winner = position.outcome()->winner;
        if (winner) {
            ++(winner == ours ? tally.wins : tally.losses);
        } else {
            ++tally.draws;
        }
    }
    return tally;
}

}  // namespace noughts::bench
