#include "training/grid/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts::training {

namespace {

namespace place = five::place;
using five::kFeatures;
using five::kHidden;
using five::kInputs;

constexpr int kPositionsInABatch = 256;
constexpr int kChoicesInABatch = 64;
constexpr float kLearningRate = 0.006F;
constexpr float kWeightDecay = 0.02F;

/// Pulls the sums of features towards 0, which keeps them far from overflowing.
constexpr float kFeaturePenalty = 2e-5F;

/// One number for each weight.
using Numbers = std::array<float, five::kWeights>;

float unitOf(int weight) {
    return weight < place::ofInput(0, 0) ? five::kFeatureUnit : five::kUnit;
}

/// Adds the gradient of a position's loss, and returns the loss. It mirrors Evaluator::estimate.
float learnPosition(const Numbers& weights, const PositionSample& sample, Numbers& gradient) {
    std::array<float, kInputs> inputs{};
    for (const int whose : {0, 1}) {
        for (const auto [pair, times] : sample.counts[whose]) {
            const float* const row = &weights[place::ofFeature(pair, 0)];
            for (int feature = 0; feature < kFeatures; ++feature) {
                inputs[(whose * kFeatures) + feature] += static_cast<float>(times) * row[feature];
            }
        }
    }
    std::array<float, kHidden> levels{};
    float output = weights[place::kOfOutputBias];
    for (int hidden = 0; hidden < kHidden; ++hidden) {
        float sum = weights[place::ofBias(hidden)];
        for (int input = 0; input < kInputs; ++input) sum += inputs[input] * weights[place::ofInput(hidden, input)];
        levels[hidden] = std::clamp<float>(sum, 0, five::kLargestHidden);
        output += levels[hidden] * weights[place::ofOutput(hidden)];
    }
    output = std::clamp(output, -30.0F, 30.0F);

    const float error = (1 / (1 + std::exp(-output))) - sample.score;
    gradient[place::kOfOutputBias] += error;
    std::array<float, kInputs> byInput{};
    for (int input = 0; input < kInputs; ++input) byInput[input] = kFeaturePenalty * inputs[input];
    for (int hidden = 0; hidden < kHidden; ++hidden) {
        gradient[place::ofOutput(hidden)] += error * levels[hidden];
        if (levels[hidden] <= 0 || levels[hidden] >= five::kLargestHidden) continue;
        const float byLevel = error * weights[place::ofOutput(hidden)];
        gradient[place::ofBias(hidden)] += byLevel;
        for (int input = 0; input < kInputs; ++input) {
            gradient[place::ofInput(hidden, input)] += byLevel * inputs[input];
            byInput[input] += byLevel * weights[place::ofInput(hidden, input)];
        }
    }
    for (const int whose : {0, 1}) {
        for (const auto [pair, times] : sample.counts[whose]) {
            float* const row = &gradient[place::ofFeature(pair, 0)];
            for (int feature = 0; feature < kFeatures; ++feature) {
                row[feature] += static_cast<float>(times) * byInput[(whose * kFeatures) + feature];
            }
        }
    }
    return std::log1p(std::exp(output)) - (sample.score * output);
}

/// Calls `visit` with the place of each weight in a move's priority.
template <class Visit>
void forEachWeight(const ChoiceSample::Option& option, five::Danger danger, Visit visit) {
    static const auto kPairsOfKind = [] {
        std::array<decltype(five::pairsOf(0)), five::kStarKinds> pairs{};
        std::ranges::transform(five::PatternTables::get().example, pairs.begin(), five::pairsOf);
        return pairs;
    }();
    for (const int whose : {0, 1}) {
        for (const int pair : kPairsOfKind[option.kinds[whose]]) {
            visit(place::ofPairPriority(static_cast<int>(danger), whose, pair));
        }
        visit(place::ofOffsetPriority(static_cast<int>(danger), whose, option.offsets[whose]));
    }
}

/// The same for a choice, with the softmax of the priorities as the chance of each move.
float learnChoice(const Numbers& weights, const ChoiceSample& sample, Numbers& gradient) {
    std::array<float, five::kCells> odds{};
    float total = 0;
    for (std::size_t index = 0; index < sample.options.size(); ++index) {
        float priority = 0;
        forEachWeight(sample.options[index], sample.danger, [&](int weight) { priority += weights[weight]; });
        odds[index] = std::exp(priority);
        total += odds[index];
    }
    for (std::size_t index = 0; index < sample.options.size(); ++index) {
        const float error = (odds[index] / total) - (index == 0 ? 1.0F : 0.0F);
        forEachWeight(sample.options[index], sample.danger, [&](int weight) { gradient[weight] += error; });
    }
    return -std::log(odds[0] / total);
}

/// How fast each weight may change. Some pairs occur a hundred times in a position, and need smaller steps.
Numbers stepSizes(const Samples& samples) {
    std::array<double, five::kPairs> squares{};
    for (const PositionSample& sample : samples.positions) {
        for (const auto [pair, times] : sample.counts[0]) squares[pair] += times * times;
    }
    Numbers sizes{};
    sizes.fill(1);
    for (int pair = 0; pair < five::kPairs; ++pair) {
        const double usual = std::sqrt(squares[pair] / static_cast<double>(samples.positions.size()));
        std::fill_n(&sizes[place::ofFeature(pair, 0)], kFeatures, static_cast<float>(1 / (1 + (2 * usual))));
    }
    return sizes;
}

}  // namespace

five::Weights startingWeights(ai::Random& random) {
    five::Weights weights{};
    const auto small = [&] {
        return static_cast<std::int16_t>(static_cast<int>(random.below(five::kUnit / 2)) - (five::kUnit / 4));
    };
    for (int hidden = 0; hidden < kHidden; ++hidden) {
        for (int input = 0; input < kInputs; ++input) weights[place::ofInput(hidden, input)] = small();
        weights[place::ofBias(hidden)] = five::kUnit / 2;
        weights[place::ofOutput(hidden)] = (hidden % 2 == 0 ? 1 : -1) * five::kUnit / 4;
    }
    return weights;
}

Fitted fit(const five::Weights& weights, const Samples& samples, int batches, ai::Random& random) {
    Numbers exact{};
    for (int weight = 0; weight < five::kWeights; ++weight) {
        exact[weight] = static_cast<float>(weights[weight]) / unitOf(weight);
    }
    // Gradients are taken at the rounded weights, because those are what the search gets.
    Numbers rounded = exact;
    Numbers mean{};
    Numbers meanSquare{};
    const Numbers sizes = stepSizes(samples);
    const int measured = batches / 8;
    Fitted fitted;
    for (int batch = 0; batch < batches; ++batch) {
        Numbers gradient{};
        double positionLoss = 0;
        double choiceLoss = 0;
        for (int count = 0; count < kPositionsInABatch; ++count) {
            positionLoss += learnPosition(rounded, samples.positions[random.below(samples.positions.size())], gradient);
        }
        for (int count = 0; count < kChoicesInABatch; ++count) {
            choiceLoss += learnChoice(rounded, samples.choices[random.below(samples.choices.size())], gradient);
        }
        if (batch >= batches - measured) {
            fitted.positionLoss += positionLoss / (kPositionsInABatch * measured);
            fitted.choiceLoss += choiceLoss / (kChoicesInABatch * measured);
        }

        // The rate rises while Adam's means settle, and then falls to 0.
        const float done = static_cast<float>(batch) / static_cast<float>(batches);
        const float rate = kLearningRate * std::min(1.0F, static_cast<float>(batch + 1) / 200) *
                           (1 + std::cos(std::numbers::pi_v<float> * done)) / 2;
        for (int weight = 0; weight < five::kWeights; ++weight) {
            // The small number keeps the means from decaying to denormal floats, which are slow.
            const float slope = gradient[weight] + 1e-12F;
            mean[weight] += 0.1F * (slope - mean[weight]);
            meanSquare[weight] += 0.005F * ((slope * slope) - meanSquare[weight]);
            const float step =
                (mean[weight] / (std::sqrt(meanSquare[weight]) + 1e-4F)) + (kWeightDecay * exact[weight]);
            exact[weight] = std::clamp<float>(exact[weight] - (rate * sizes[weight] * step), -five::kLargestWeight,
                                              five::kLargestWeight);
            fitted.weights[weight] = static_cast<std::int16_t>(std::lrint(exact[weight] * unitOf(weight)));
            rounded[weight] = static_cast<float>(fitted.weights[weight]) / unitOf(weight);
        }
    }
    return fitted;
}

}  // namespace noughts::training
