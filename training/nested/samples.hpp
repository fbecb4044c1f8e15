// Positions from self-play, each with the score that the network should learn for it.
#pragma once

#include <cstdint>
#include <vector>

#include "common/ai/random.hpp"
#include "common/games/nested/search/network.hpp"

namespace noughts::training {

/// A position as the network sees it.
struct Sample {
    ai::nested::Features features{};
    std::uint32_t destinationRow = 0;
    /// What the side to move can expect, from 0 to 1.
    float score = 0;
};

/// Plays games with so many nodes a move until it has at least `count` samples.
[[nodiscard]] std::vector<Sample> selfPlay(const ai::nested::Network& network, rules::NestedScoring scoring,
                                           std::uint64_t nodes, std::size_t count, ai::Random& random);

}  // namespace noughts::training
