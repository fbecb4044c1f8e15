// Lookup tables for a 3x3 board, small or large.
#pragma once

#include <array>
#include <cstdint>

#include "common/ai/random.hpp"

namespace noughts::ai::nested {

/// A set of the places of a 3x3 board: nine bits in row order.
using Nine = unsigned;

/// Every place.
inline constexpr Nine kAllNine = 0x1ff;

/// The eight lines.
inline constexpr std::array<Nine, 8> kLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

/// Every line, as in NineFacts::touched.
inline constexpr unsigned kEveryLine = 0xff;

/// What is known in advance about a set of places.
struct alignas(16) NineFacts {
    /// The places with which the set would hold a line.
    std::uint16_t completing = 0;
    /// The places of the set that lie in a whole line of it.
    std::uint16_t inLines = 0;
    std::uint8_t count = 0;
    /// The lines in which the set has a place, as bits in the order of kLines.
    std::uint8_t touched = 0;
    /// The places of the set, from the lowest.
    std::array<std::uint8_t, 9> places{};
};

/// The facts of every set.
extern const std::array<NineFacts, kAllNine + 1> kNineFacts;

/// The facts of one set.
[[nodiscard]] inline const NineFacts& factsOf(Nine set) {
    return *(kNineFacts.data() + set);
}

/// The set of one place.
[[nodiscard]] constexpr Nine only(unsigned place) {
    return 1U << place;
}

/// Whether a place is in a set.
[[nodiscard]] constexpr bool has(Nine set, unsigned place) {
    return ((set >> place) & 1U) != 0;
}

/// A random place of a set that is not empty.
[[nodiscard]] inline unsigned anyOf(Nine set, Random& random) {
    const NineFacts& facts = factsOf(set);
    return *(facts.places.data() + random.below(facts.count));
}

}  // namespace noughts::ai::nested
