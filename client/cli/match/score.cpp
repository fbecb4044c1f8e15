#include "client/cli/match/score.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include <fmt/core.h>

namespace noughts::cli {

namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double eloOf(double share) {
    if (share <= 0) return -kInfinity;
    if (share >= 1) return kInfinity;
    return 400 * std::log10(share / (1 - share));
}

std::string withSign(double elo) {
    if (std::isinf(elo)) return elo < 0 ? "-infinity" : "+infinity";
    return fmt::format("{:+}", std::lround(elo));
}

}  // namespace

EloDifference eloDifference(std::span<const double> pairs) {
    const auto count = static_cast<double>(pairs.size());
    const double mean = std::accumulate(pairs.begin(), pairs.end(), 0.0) / count;
    double squares = 0;
    for (const double share : pairs) squares += (share - mean) * (share - mean);
    if (squares == 0) {
        // Pairs that all went alike show no spread, yet this share of all pairs could still go otherwise.
        const double unseen = 1 - std::pow(0.05, 1 / count);
        return {eloOf(mean), eloOf(mean * (1 - unseen)), eloOf(mean + ((1 - mean) * unseen))};
    }
    const double margin = 1.96 * std::sqrt(squares / (count - 1) / count);
    return {eloOf(mean), eloOf(mean - margin), eloOf(mean + margin)};
}

std::string describe(const EloDifference& elo) {
    const double margin = (elo.high - elo.low) / 2;
    return fmt::format("{}{} (95%: {} to {})", withSign(elo.estimate),
                       std::isfinite(margin) ? fmt::format(" ± {}", std::lround(margin)) : "", withSign(elo.low),
                       withSign(elo.high));
}

}  // namespace noughts::cli
