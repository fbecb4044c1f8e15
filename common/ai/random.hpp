// Seeded chance for the computer player.
#pragma once

#include <cstdint>

#include "common/scramble.hpp"

namespace noughts::ai {

/// Gives the same numbers for a seed on every platform, which the standard distributions do not.
class Random {
public:
    /// Seeds that are close together give unrelated numbers.
    explicit constexpr Random(std::uint64_t seed) : state_(rules::scramble(seed)) {}

    /// 64 random bits.
    constexpr std::uint64_t bits() { return rules::scramble(step()); }

    /// A number from 0 to `count` - 1.
    constexpr unsigned below(unsigned count) { return static_cast<unsigned>(((step() >> 32) * count) >> 32); }

private:
    /// Knuth's congruential generator, whose upper half is good enough as it is.
    constexpr std::uint64_t step() { return state_ = (state_ * 6364136223846793005U) + 1442695040888963407U; }

    std::uint64_t state_;
};

}  // namespace noughts::ai
