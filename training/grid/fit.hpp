// Fitting the weights by gradient descent.
#pragma once

#include "training/grid/samples.hpp"

namespace noughts::training {

/// Weights, and their mean cross-entropy in the last batches.
struct Fitted {
    five::Weights weights{};
    double positionLoss = 0;
    double choiceLoss = 0;
};

/// Weights that know nothing: every position gets the same estimate, and every move the same priority.
[[nodiscard]] five::Weights startingWeights(ai::Random& random);

/// Improves weights with Adam, in so many batches of samples.
[[nodiscard]] Fitted fit(const five::Weights& weights, const Samples& samples, int batches, ai::Random& random);

}  // namespace noughts::training
