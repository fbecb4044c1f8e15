// Estimating positions and moves with fitted weights.
#pragma once

#include <array>
#include <cstdint>

#include "common/games/grid/search/five/weights.hpp"

namespace noughts::ai::five {

/// The features of one star, or their sum over the empty cells.
struct alignas(16) Features {
    std::array<std::int16_t, kFeatures> values{};

    bool operator==(const Features&) const = default;
};

/// Weights, added up beforehand for each kind of star.
class Evaluator {
public:
    /// The parts of a move's priority under one danger. The first index is 0 for the side to move, and 1 for the other.
    struct Priorities {
        std::array<std::array<std::int16_t, kStarKinds>, 2> ofStar{};
        std::array<std::array<std::int16_t, kOffsets>, 2> ofOffset{};
    };

    /// Takes about 200 KB.
    explicit Evaluator(const Weights& weights);

    /// The one with the weights in weights.inc, which is computed on first use.
    [[nodiscard]] static const Evaluator& trained();

    /// What a star adds to its side's features.
    [[nodiscard]] const Features& featuresOf(StarKind kind) const { return features_[kind]; }

    /// The log-odds that the side to move wins.
    [[nodiscard]] int estimate(const Features& mover, const Features& waiting) const;

    /// The parts of a move's priority.
    [[nodiscard]] const Priorities& prioritiesIn(Danger danger) const { return priorities_[static_cast<int>(danger)]; }

private:
    alignas(16) Weights weights_;
    std::array<Features, kStarKinds> features_{};
    std::array<Priorities, kDangers> priorities_{};
};

}  // namespace noughts::ai::five
