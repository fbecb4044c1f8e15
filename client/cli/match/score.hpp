// What the games of a match say about two bots.
#pragma once

#include <span>
#include <string>

namespace noughts::cli {

/// How much stronger the first bot is, and the interval that holds the truth with 95% confidence. Any may be infinite.
struct EloDifference {
    double estimate = 0;
    double low = 0;
    double high = 0;
};

/// From the first bot's share of the points in each pair, 0 to 1; there must be one at least. The two games of a pair
/// have one opening, so it is the pairs that are independent.
[[nodiscard]] EloDifference eloDifference(std::span<const double> pairs);

/// Such as "+35 ± 21 (95%: +14 to +56)".
[[nodiscard]] std::string describe(const EloDifference& elo);

}  // namespace noughts::cli
