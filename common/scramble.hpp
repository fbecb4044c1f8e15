// Stored puzzles and shared seeds depend on this function, so it must never change.
#pragma once

#include <cstdint>

namespace noughts::rules {

/// Gives unrelated numbers for close ones. It is the finaliser of SplitMix64.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/// The `index`th number that follows from a seed, from 0 to `count` - 1.
[[nodiscard]] constexpr unsigned drawn(std::uint32_t seed, std::uint32_t index, unsigned count) {
    return static_cast<unsigned>(scramble(scramble(seed + std::uint64_t{1}) + index) % count);
}

}  // namespace noughts::rules
