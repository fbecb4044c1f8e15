// The letters are those of Glickman's "Example of the Glicko-2 system".

#include "common/rating/glicko2.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts::rating {

namespace {

constexpr double kScale = 173.7178;
constexpr double kTau = 0.5;
constexpr double kTolerance = 1e-6;
constexpr double kLeastDeviation = 45;
constexpr double kMostDeviation = 350;

constexpr double squared(double value) {
    return value * value;
}

double deviationOf(double phi) {
    return std::clamp(phi * kScale, kLeastDeviation, kMostDeviation);
}

/// Finds the new volatility by the Illinois method.
double nextVolatility(double sigma, double phi, double v, double delta) {
    const double a = std::log(squared(sigma));
    const double surprise = squared(delta) - squared(phi) - v;
    const auto f = [&](double x) {
        const double power = std::exp(x);
        return (power * (surprise - power) / (2 * squared(squared(phi) + v + power))) - ((x - a) / squared(kTau));
    };

    double kept = a;
    double latest = surprise > 0 ? std::log(surprise) : a - kTau;
    while (surprise <= 0 && f(latest) < 0) latest -= kTau;
    double fKept = f(kept);
    double fLatest = f(latest);
    while (std::abs(latest - kept) > kTolerance) {
        const double next = kept + ((kept - latest) * fKept / (fLatest - fKept));
        const double fNext = f(next);
        if (fNext * fLatest <= 0) {
            kept = latest;
            fKept = fLatest;
        } else {
            fKept /= 2;
        }
        latest = next;
        fLatest = fNext;
    }
    return std::exp(kept / 2);
}

}  // namespace

int Glicko::rounded() const {
    return static_cast<int>(std::lround(rating));
}

Glicko afterIdling(Glicko player, long days) {
    const double growth = static_cast<double>(std::max(days, 0L)) * squared(player.volatility);
    player.deviation = deviationOf(std::sqrt(squared(player.deviation / kScale) + growth));
    return player;
}

Glicko afterGames(Glicko player, std::span<const Encounter> games) {
    double information = 0;
    double gain = 0;
    for (const auto& [opponent, score] : games) {
        const double g = 1 / std::sqrt(1 + (3 * squared(opponent.deviation / kScale / std::numbers::pi)));
        const double expected = 1 / (1 + std::exp(-g * (player.rating - opponent.rating) / kScale));
        information += squared(g) * expected * (1 - expected);
        gain += g * (score - expected);
    }
    // Between players thousands of points apart the expectation rounds to 1, which would make v infinite.
    const double v = 1 / std::max(information, 1e-12);
    const double phi = player.deviation / kScale;
    const double sigma = nextVolatility(player.volatility, phi, v, v * gain);
    const double nextPhi = 1 / std::sqrt((1 / (squared(phi) + squared(sigma))) + (1 / v));
    return {player.rating + (kScale * squared(nextPhi) * gain), deviationOf(nextPhi), sigma};
}

}  // namespace noughts::rating
