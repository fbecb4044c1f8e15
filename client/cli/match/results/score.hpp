// What the games of a match say about the bots' strengths.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace noughts::cli {

/// How many pairs of games gave the first bot 0, ½, 1, 1½ and 2 points. The two games of a pair have one opening, so
/// it is the pairs that are independent.
using Pentanomial = std::array<std::int64_t, 5>;

/// The share of a pair's points that stands at this place in a Pentanomial.
[[nodiscard]] constexpr double shareAt(std::size_t place) {
    return static_cast<double>(place) / 4;
}

struct Meeting {
    std::size_t first = 0;
    std::size_t second = 0;
    Pentanomial pairs{};
};

/// A rating, and the interval that holds the truth with 95% confidence if the other bots' ratings are right.
struct Elo {
    double estimate = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] Elo above(double zero) const { return {estimate - zero, low - zero, high - zero}; }
};

/// The maximum-likelihood ratings of the Bradley-Terry model, with a mean of 0. A bot that has finished no pair has
/// none. Each bot is given about one more game, a draw, so that no rating is infinite.
[[nodiscard]] std::vector<std::optional<Elo>> fitRatings(std::size_t bots, std::span<const Meeting> meetings);

/// Such as "+35 ± 21 (95%: +14 to +56)".
[[nodiscard]] std::string describe(const Elo& elo);

}  // namespace noughts::cli
