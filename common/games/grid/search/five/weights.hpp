// The numbers that training/grid fits, and where each lies in their list.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/games/grid/search/five/patterns.hpp"

namespace noughts::ai::five {

/// The unordered pairs of patterns. A star's weight is the sum of those of its six pairs of directions.
inline constexpr int kPairs = kPatterns * (kPatterns + 1) / 2;

/// The numbers of a star's pairs.
[[nodiscard]] constexpr std::array<std::uint8_t, 6> pairsOf(Star star) {
    const auto pair = [star](int first, int second) {
        const auto low = static_cast<int>(std::min(patternOf(star, first), patternOf(star, second)));
        const auto high = static_cast<int>(std::max(patternOf(star, first), patternOf(star, second)));
        return static_cast<std::uint8_t>((high * (high + 1) / 2) + low);
    };
    return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

/// The network that estimates a position sums so many features over each side's stars, and has one hidden layer.
inline constexpr int kFeatures = 16;
inline constexpr int kInputs = 2 * kFeatures;
inline constexpr int kHidden = 16;

/// The integer that stands for 1 in a feature, and in all else. Values and priorities are log-odds in that unit.
inline constexpr int kFeatureUnit = 1024;
inline constexpr int kUnit = 256;

/// No weight and no hidden unit is larger than this many units, so that no sum overflows.
inline constexpr int kLargestWeight = 4;
inline constexpr int kLargestHidden = 32;

/// The most urgent move that the other side has ready. Each has its own weights for ordering moves.
enum class Danger : std::uint8_t { None, TwoThrees, FourAndOpenThree, Fork };
inline constexpr int kDangers = static_cast<int>(Danger::Fork) + 1;

/// The place of each weight in the list. `whose` is 0 for the side to move, and 1 for the other.
namespace place {

[[nodiscard]] constexpr int ofFeature(int pair, int feature) {
    return (pair * kFeatures) + feature;
}
[[nodiscard]] constexpr int ofInput(int hidden, int input) {
    return ofFeature(kPairs, 0) + (hidden * kInputs) + input;
}
[[nodiscard]] constexpr int ofBias(int hidden) {
    return ofInput(kHidden, 0) + hidden;
}
[[nodiscard]] constexpr int ofOutput(int hidden) {
    return ofBias(kHidden) + hidden;
}
inline constexpr int kOfOutputBias = ofOutput(kHidden);

/// What a pair of patterns on a cell adds to the priority of moving there.
[[nodiscard]] constexpr int ofPairPriority(int danger, int whose, int pair) {
    return kOfOutputBias + 1 + (((danger * 2) + whose) * kPairs) + pair;
}
/// What the offset from a side's latest mark adds to it.
[[nodiscard]] constexpr int ofOffsetPriority(int danger, int whose, int offset) {
    return ofPairPriority(kDangers, 0, 0) + (((danger * 2) + whose) * kOffsets) + offset;
}

}  // namespace place

inline constexpr int kWeights = place::ofOffsetPriority(kDangers, 0, 0);
using Weights = std::array<std::int16_t, kWeights>;

}  // namespace noughts::ai::five
