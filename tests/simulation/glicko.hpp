// Glicko-2 once more, for one game at a time, with bisection where Glickman's paper has the Illinois method.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts::simulation {

struct PlainGlicko {
    static constexpr double kScale = 173.7178;
    static constexpr double kTau = 0.5;

    double rating = 1500;
    double deviation = 350;
    double volatility = 0.06;

    [[nodiscard]] static double held(double phi) { return std::clamp(phi * kScale, 45.0, 350.0); }

    [[nodiscard]] PlainGlicko afterIdleDays(double days) const {
        return {rating, held(std::hypot(deviation / kScale, std::sqrt(days) * volatility)), volatility};
    }

    /// `score` is 1, a half or 0.
    [[nodiscard]] PlainGlicko afterGame(const PlainGlicko& opponent, double score) const {
        const double phi = deviation / kScale;
        const double g = 1 / std::sqrt(1 + (3 * std::pow(opponent.deviation / kScale / std::numbers::pi, 2)));
        const double expected = 1 / (1 + std::exp(-g * (rating - opponent.rating) / kScale));
        const double variance = 1 / (g * g * expected * (1 - expected));
        const double delta = variance * g * (score - expected);

        const double before = 2 * std::log(volatility);
        double x = before;
        for (int halvings = 0; halvings < 40; ++halvings) {
            const double sum = (phi * phi) + variance + std::exp(x);
            const double f = (std::exp(x) * ((delta * delta) - sum) / (2 * sum * sum)) - ((x - before) / (kTau * kTau));
            x += std::ldexp(f > 0 ? 1 : -1, -halvings);
        }
        const double newPhi = 1 / std::sqrt((1 / ((phi * phi) + std::exp(x))) + (1 / variance));
        return {rating + (kScale * newPhi * newPhi * g * (score - expected)), held(newPhi), std::exp(x / 2)};
    }
};

}  // namespace noughts::simulation
