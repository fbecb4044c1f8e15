#include "tests/bench/computer/match.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "common/games/catalogue.hpp"
#include "tests/bench/computer/any_version.hpp"
#include "tests/bench/computer/openings.hpp"

namespace noughts::bench {

namespace {

Entrant computerWith(ai::Level level, Version version, const std::function<ai::Budget()>& budget) {
    const auto start = version == Version::Current ? &bench::startEngine : &released::bench::startEngine;
    return [=](const rules::Variant& variant, std::uint64_t seed) -> Player {
        return [=, engine = start(rules::nameOf(variant), static_cast<int>(level), seed)](std::span<const Cell> moves) {
            std::vector<std::pair<int, int>> plain;
            for (const Cell move : moves) plain.emplace_back(move.row, move.col);
            const ai::Budget limits = budget();
            const auto [row, col] = engine(plain, limits.nodes, limits.shouldStop);
            return Cell{row, col};
        };
    };
}

}  // namespace

Entrant computer(ai::Level level, std::uint64_t nodes, Version version) {
    return computerWith(level, version, [=] { return ai::Budget{.nodes = nodes}; });
}

Entrant computer(ai::Level level, Milliseconds time, Version version) {
    return computerWith(level, version, [=] { return budgetOf(time); });
}

std::string Tally::summary() const {
    const double games = wins + draws + losses;
    const double score = (wins + (0.5 * draws)) / games;
    const double variance = ((wins + (0.25 * draws)) / games) - (score * score);
    return fmt::format("+{} ={} -{}  {:.1f}% ± {:.1f}  slowest move {:.1f} ms", wins, draws, losses, 100 * score,
                       196 * std::sqrt(variance / games), slowest.count());
}

Tally playMatch(const rules::Variant& variant, const Entrant& first, const Entrant& second, int games, Seating seating,
                int firstGame) {
    Tally tally;
    std::uint64_t seed = std::uint64_t{2} * firstGame;
    std::vector<Cell> opening;
    for (int game = firstGame; game < firstGame + games; ++game) {
        if (seating == Seating::PairedOpenings && (game % 2 == 0 || game == firstGame)) {
            opening = balancedOpening(variant, game / 2);
        }
        const Side ours = seating == Seating::AlwaysX || game % 2 == 0 ? Side::X : Side::O;
        BySide<Player> players;
        players[ours] = first(variant, ++seed);
        players[other(ours)] = second(variant, ++seed);

        rules::Position position(variant);
        std::vector<Cell> moves = opening;
        for (const Cell move : moves) position = position.play(move).value();
        while (const auto side = position.turn()) {
            const auto start = cpuTime();
            moves.push_back(players[*side](moves));
            position = position.play(moves.back()).value();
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
