#include "common/games/grid/search/five/evaluator.hpp"

#include <algorithm>

namespace noughts::ai::five {

namespace {

constexpr auto kTrainedWeights = std::to_array<std::int16_t>({
#include "common/games/grid/search/five/weights.inc"
});

}  // namespace

Evaluator::Evaluator(const Weights& weights) : weights_(weights) {
    const PatternTables& tables = PatternTables::get();
    for (int kind = 0; kind < kStarKinds; ++kind) {
        for (const int pair : pairsOf(tables.example[kind])) {
            for (int feature = 0; feature < kFeatures; ++feature) {
                features_[kind].values[feature] += weights[place::ofFeature(pair, feature)];
            }
            for (int danger = 0; danger < kDangers; ++danger) {
                priorities_[danger].ofStar[0][kind] += weights[place::ofPairPriority(danger, 0, pair)];
                priorities_[danger].ofStar[1][kind] += weights[place::ofPairPriority(danger, 1, pair)];
            }
        }
    }
    for (int danger = 0; danger < kDangers; ++danger) {
        for (const int whose : {0, 1}) {
            std::copy_n(&weights[place::ofOffsetPriority(danger, whose, 0)], kOffsets,
                        priorities_[danger].ofOffset[whose].begin());
        }
    }
}

const Evaluator& Evaluator::trained() {
    static const Evaluator kEvaluator(kTrainedWeights);
    return kEvaluator;
}

int Evaluator::estimate(const Features& mover, const Features& waiting) const {
    std::array<std::int16_t, kInputs> inputs{};
    std::ranges::copy(mover.values, inputs.begin());
    std::ranges::copy(waiting.values, inputs.begin() + kFeatures);

    int output = weights_[place::kOfOutputBias] * kUnit;
    for (int hidden = 0; hidden < kHidden; ++hidden) {
        const std::int16_t* const row = &weights_[place::ofInput(hidden, 0)];
        int sum = 0;
        // As a loop, this becomes vector instructions. Compilers miss that once they have unrolled it.
#pragma GCC unroll 1
        for (int input = 0; input < kInputs; ++input) sum += inputs[input] * row[input];
        const int level = (sum / kFeatureUnit) + weights_[place::ofBias(hidden)];
        output += std::clamp(level, 0, kLargestHidden * kUnit) * weights_[place::ofOutput(hidden)];
    }
    return output / kUnit;
}

}  // namespace noughts::ai::five
