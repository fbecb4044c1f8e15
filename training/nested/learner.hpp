// The network in floating point, and how it learns.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "training/nested/samples.hpp"

namespace noughts::training {

/// Learns by gradient descent with Adam. It is plain data, so that its bytes can be saved.
class Learner {
public:
    /// Small random weights.
    explicit Learner(ai::Random& random);

    /// Takes so many steps, each on a batch of samples that are drawn at random, turned and mirrored.
    void learn(std::span<const Sample> samples, int steps, float rate, ai::Random& random);

    /// The root of the mean squared difference between the network's scores and the samples'.
    [[nodiscard]] double errorOn(std::span<const Sample> samples) const;

    /// The weights in integers.
    [[nodiscard]] std::unique_ptr<ai::nested::Network> rounded() const;

private:
    static constexpr unsigned kSliceUnits = 16;
    struct alignas(64) Slice : std::array<float, kSliceUnits> {};

    /// The running means of some weights' gradients, and of their squares.
    struct Moments {
        Slice mean{};
        Slice meanSquare{};

        void step(Slice& weights, const Slice& gradient, float rate);
    };

    struct Batch;

    static Slice sumOf(const Slice* slices, std::span<const std::uint16_t> indices);
    void predict(Batch& batch) const;
    void correct(Batch& batch, float rate);

    /// The hidden units are taken a slice at a time, so that what a batch reads again and again fits the fastest cache.
    /// A slice has the input rows, and then an output row for each destination.
    static constexpr unsigned kSlices = ai::nested::kHidden / kSliceUnits;
    static constexpr unsigned kFirstOutput = ai::nested::kRows;
    static constexpr unsigned kAllRows = kFirstOutput + ai::nested::kDestinations;

    std::array<std::array<Slice, kAllRows>, kSlices> weights_{};
    std::array<std::array<Moments, kAllRows>, kSlices> moments_{};
    Slice biases_{};
    Moments biasMoments_{};
};

}  // namespace noughts::training
