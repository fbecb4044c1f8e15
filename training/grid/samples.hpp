// What the weights are fitted to.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "training/grid/self_play.hpp"

namespace noughts::training {

/// A position, and what its mover could expect. Index 0 is for the side to move, and 1 for the other.
struct PositionSample {
    /// How many more times a pair of patterns occurs than on the empty board.
    struct Count {
        std::uint8_t pair = 0;
        std::int16_t times = 0;
    };

    std::array<std::vector<Count>, 2> counts;
    float score = 0;
};

/// The moves of a position, of which the search chose the first.
struct ChoiceSample {
    struct Option {
        std::array<five::StarKind, 2> kinds{};
        std::array<std::uint8_t, 2> offsets{};
    };

    std::vector<Option> options;
    five::Danger danger = five::Danger::None;
};

/// The samples of some games.
struct Samples {
    std::vector<PositionSample> positions;
    std::vector<ChoiceSample> choices;

    /// Adds those positions of a game in which a search would use the weights.
    void add(const Game& game);
};

}  // namespace noughts::training
