#include "client/cli/match/results/score.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <fmt/core.h>

namespace noughts::cli {

namespace {

// A strength is a rating in the unit in which the odds of a win are e^difference.
constexpr double kEloOfAStrength = 400 / std::numbers::ln10;

/// The 95% quantile of chi-squared with one degree of freedom.
constexpr double kChiSquared = 3.841459;

/// A meeting as one of its bots sees it. Points are counted in pairs, and include the added draw.
struct Opponent {
    std::size_t bot = 0;
    Pentanomial pairs{};
    double added = 0;  ///< The draw, as this many won pairs and as many lost ones.
    double won = 0;
    double lost = 0;
};

using Opponents = std::vector<Opponent>;

double expectedShare(double lead) {
    return 1 / (1 + std::exp(-lead));
}

std::vector<Opponents> opponentsOfEach(std::size_t bots, std::span<const Meeting> meetings) {
    std::vector<Opponents> all(bots);
    for (const auto& [first, second, pairs] : meetings) {
        if (pairs == Pentanomial{}) continue;
        all[first].push_back({second, pairs});
        all[second].push_back({first, pairs});
        std::ranges::reverse(all[second].back().pairs);
    }
    for (Opponents& opponents : all) {
        for (Opponent& each : opponents) {
            each.won = each.lost = each.added =
                0.25 / static_cast<double>(std::min(opponents.size(), all[each.bot].size()));
            for (std::size_t place = 0; place < each.pairs.size(); ++place) {
                each.won += static_cast<double>(each.pairs[place]) * shareAt(place);
                each.lost += static_cast<double>(each.pairs[place]) * (1 - shareAt(place));
            }
        }
    }
    return all;
}

/// Newman's iteration, which needs far fewer rounds than Zermelo's.
std::vector<double> fitStrengths(const std::vector<Opponents>& all) {
    constexpr int kMostRounds = 10'000;
    std::vector<double> strengths(all.size());
    double largestStep = 1;
    for (int round = 0; round < kMostRounds && largestStep > 1e-8; ++round) {
        largestStep = 0;
        for (std::size_t bot = 0; bot < all.size(); ++bot) {
            if (all[bot].empty()) continue;
            double up = 0;
            double down = 0;
            for (const Opponent& each : all[bot]) {
                const double lead = strengths[bot] - strengths[each.bot];
                up += each.won * expectedShare(-lead);
                down += each.lost * expectedShare(lead);
            }
            const double step = std::log(up / down);
            strengths[bot] += step;
            largestStep = std::max(largestStep, std::abs(step));
        }
    }
    return strengths;
}

/// The spread of a bot's pairs, as a share of what pairs without draws or split points would show. It starts from 1,
/// so that a few pairs that all went alike claim no certainty.
double dispersionOf(const Opponents& opponents, double own, const std::vector<double>& strengths) {
    double seen = 1;
    double most = 1;
    for (const Opponent& each : opponents) {
        const double expected = expectedShare(own - strengths[each.bot]);
        seen += each.added * (std::pow(expected, 2) + std::pow(1 - expected, 2));
        most += each.added * 2 * expected * (1 - expected);
        for (std::size_t place = 0; place < each.pairs.size(); ++place) {
            seen += static_cast<double>(each.pairs[place]) * std::pow(shareAt(place) - expected, 2);
            most += static_cast<double>(each.pairs[place]) * expected * (1 - expected);
        }
    }
    return seen / most;
}

/// The interval of a likelihood-ratio test. Unlike one of standard errors, it is still right near 0% and 100%.
Elo ratingOf(const Opponents& opponents, double own, const std::vector<double>& strengths) {
    const auto logLikelihood = [&](double strength) {
        double sum = 0;
        for (const Opponent& each : opponents) {
            const double lead = strength - strengths[each.bot];
            sum += (each.won * std::log(expectedShare(lead))) + (each.lost * std::log(expectedShare(-lead)));
        }
        return sum;
    };
    const double least = logLikelihood(own) - (kChiSquared / 2 * dispersionOf(opponents, own, strengths));
    const auto edgeTowards = [&](double outside) {
        double inside = own;
        while (std::abs(outside - inside) > 1e-5) {
            const double middle = std::midpoint(inside, outside);
            (logLikelihood(middle) > least ? inside : outside) = middle;
        }
        return inside * kEloOfAStrength;
    };
    constexpr double kFar = 50;
    return {own * kEloOfAStrength, edgeTowards(own - kFar), edgeTowards(own + kFar)};
}

}  // namespace

std::vector<std::optional<Elo>> fitRatings(std::size_t bots, std::span<const Meeting> meetings) {
    const std::vector<Opponents> all = opponentsOfEach(bots, meetings);
    const std::vector<double> strengths = fitStrengths(all);
    const auto rated = std::ranges::count_if(all, [](const Opponents& each) { return !each.empty(); });
    const double sum = std::reduce(strengths.begin(), strengths.end()) * kEloOfAStrength;
    std::vector<std::optional<Elo>> ratings(bots);
    for (std::size_t bot = 0; bot < bots; ++bot) {
        if (!all[bot].empty())
            ratings[bot] = ratingOf(all[bot], strengths[bot], strengths).above(sum / static_cast<double>(rated));
    }
    return ratings;
}

std::string describe(const Elo& elo) {
    return fmt::format("{:+} ± {} (95%: {:+} to {:+})", std::lround(elo.estimate),
                       std::lround((elo.high - elo.low) / 2), std::lround(elo.low), std::lround(elo.high));
}

}  // namespace noughts::cli
