#include "server/core/tournaments/pairing/strength.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts::core {

namespace {

constexpr double kAverageElo = 1500;
constexpr double kEloOfALogarithm = 400 / std::numbers::ln10;

/// A player's results against one other.
struct Rival {
    std::size_t player = 0;
    double wins = 0;
    double losses = 0;
};

/// A player's odds are those of beating a player of 1500. This is the step of M. E. J. Newman's "Efficient computation
/// of rankings from pairwise comparisons" (2023), which settles far sooner than Zermelo's.
double betterOdds(double own, std::span<const Rival> rivals, std::span<const double> odds) {
    double won = 1 / (own + 1);
    double lost = won;
    for (const Rival& rival : rivals) {
        const double share = 1 / (own + odds[rival.player]);
        won += rival.wins * odds[rival.player] * share;
        lost += rival.losses * share;
    }
    return won / lost;
}

/// Only the games against 1500 say how high the field stands as a whole, so steps for single players would find that
/// slowly. This is a step of Newton's method for all together, and gives its size.
double centre(std::span<double> odds) {
    double slope = 0;
    double curvature = 0;
    for (const double each : odds) {
        const double chance = each / (each + 1);
        slope += 0.5 - chance;
        curvature += chance * (1 - chance);
    }
    const double step = std::clamp(slope / curvature, -1.0, 1.0);
    const double factor = std::exp(step);
    for (double& each : odds) each *= factor;
    return std::abs(step);
}

Strength strengthOf(double own, std::span<const Rival> rivals, std::span<const double> odds) {
    const auto variance = [&](double others) { return own * others / ((own + others) * (own + others)); };
    double information = 2 * variance(1);
    for (const Rival& rival : rivals) information += (rival.wins + rival.losses) * variance(odds[rival.player]);
    return {kAverageElo + (kEloOfALogarithm * std::log(own)), kEloOfALogarithm / std::sqrt(information)};
}

}  // namespace

std::vector<Strength> fitStrengths(std::size_t players, std::span<const HeadToHead> results) {
    constexpr int kMostSweeps = 200;
    constexpr double kSettled = 0.01 / kEloOfALogarithm;
    if (players == 0) return {};
    std::vector<std::vector<Rival>> rivals(players);
    for (const auto& [first, second, games, firstsWins] : results) {
        rivals[first].push_back({second, firstsWins, games - firstsWins});
        rivals[second].push_back({first, games - firstsWins, firstsWins});
    }

    std::vector<double> odds(players, 1);
    double change = 1;
    for (int sweep = 0; sweep < kMostSweeps && change > kSettled; ++sweep) {
        change = 0;
        for (std::size_t player = 0; player < players; ++player) {
            const double better = betterOdds(odds[player], rivals[player], odds);
            change = std::max(change, std::abs(std::log(better / odds[player])));
            odds[player] = better;
        }
        change = std::max(change, centre(odds));
    }

    std::vector<Strength> strengths(players);
    for (std::size_t player = 0; player < players; ++player) {
        strengths[player] = strengthOf(odds[player], rivals[player], odds);
    }
    return strengths;
}

}  // namespace noughts::core
