#include "training/nested/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace noughts::training {

namespace {

namespace nested = ai::nested;

constexpr std::size_t kBatch = 512;

/// The limit that keeps the integer network from overflowing.
constexpr float kMostWeight = static_cast<float>(nested::kMostOutputWeight) / nested::kOutputScale;

constexpr unsigned kSymmetries = 8;

constexpr unsigned mapped(unsigned place, unsigned symmetry) {
    const unsigned row = (symmetry & 1U) != 0 ? 2 - (place / 3) : place / 3;
    const unsigned col = (symmetry & 2U) != 0 ? 2 - (place % 3) : place % 3;
    return (symmetry & 4U) != 0 ? (col * 3) + row : (row * 3) + col;
}

/// The row that takes the place of each when the whole board is turned or mirrored.
constexpr auto kMappedRows = [] {
    using nested::feature::kOfABoard;
    std::array<std::array<std::uint16_t, nested::kRows>, kSymmetries> table{};
    for (unsigned symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        for (unsigned row = 0; row < nested::kFirstDestinationRow; ++row) {
            const unsigned bit = row % kOfABoard;
            const unsigned newBit =
                bit < nested::feature::kMarksNeeded ? (bit / 9 * 9) + mapped(bit % 9, symmetry) : bit;
            table[symmetry][row] = (mapped(row / kOfABoard, symmetry) * kOfABoard) + newBit;
        }
        for (unsigned row = nested::kFirstDestinationRow; row < nested::kRows; ++row) {
            const unsigned place = nested::destinationOf(row);
            table[symmetry][row] = place < 9 ? row - (2 * place) + (2 * mapped(place, symmetry)) : row;
        }
    }
    return table;
}();

using Indices = std::vector<std::uint16_t>;

}  // namespace

/// Some samples on their way through the network.
struct Learner::Batch {
    /// The rows of each sample, and the samples of each row and output.
    std::array<Indices, kBatch> rowsOf;
    std::array<Indices, kAllRows> samplesOf;
    std::array<unsigned, kBatch> destinations{};
    /// The network's score less the sample's, and the slope of the loss at the network's output.
    std::array<float, kBatch> misses{};
    std::array<float, kBatch> errors{};
    std::array<float, kBatch> wanted{};
    std::array<std::array<Slice, kBatch>, kSlices> units{};

    void fill(std::span<const Sample, kBatch> samples, ai::Random& random) {
        for (Indices& each : samplesOf) each.clear();
        for (std::uint16_t index = 0; index < kBatch; ++index) {
            const Sample& sample = samples[index];
            const auto& map = kMappedRows[random.below(kSymmetries)];
            Indices& rows = rowsOf[index];
            rows.assign(1, map[sample.destinationRow]);
            for (unsigned place = 0; place < 9; ++place) {
                for (auto bits = sample.features[place]; bits != 0; bits &= bits - 1) {
                    rows.push_back(map[(place * nested::feature::kOfABoard) + std::countr_zero(bits)]);
                }
            }
            for (const unsigned row : rows) samplesOf[row].push_back(index);
            destinations[index] = nested::destinationOf(rows.front());
            samplesOf[kFirstOutput + destinations[index]].push_back(index);
            wanted[index] = sample.score;
        }
    }
};

Learner::Learner(ai::Random& random) {
    const auto upTo = [&](float most) { return most * ((static_cast<float>(random.below(2001)) / 1000) - 1); };
    for (auto& rows : weights_) {
        for (unsigned row = 0; row < kFirstOutput; ++row) {
            const float lift = row >= nested::kFirstDestinationRow ? 0.2F : 0;
            for (float& weight : rows[row]) weight = lift + upTo(0.06F);
        }
        for (float& weight : rows[kFirstOutput]) weight = upTo(0.2F);
        std::fill(rows.begin() + kFirstOutput + 1, rows.end(), rows[kFirstOutput]);
    }
}

/// Four running sums keep the processor from waiting for each addition.
inline Learner::Slice Learner::sumOf(const Slice* slices, std::span<const std::uint16_t> indices) {
    using Vector = float __attribute__((vector_size(sizeof(Slice)), may_alias));
    const auto* vectors = reinterpret_cast<const Vector*>(slices);
    Vector first{};
    Vector second{};
    Vector third{};
    Vector fourth{};
    for (; indices.size() >= 4; indices = indices.subspan(4)) {
        first += vectors[indices[0]];
        second += vectors[indices[1]];
        third += vectors[indices[2]];
        fourth += vectors[indices[3]];
    }
    for (const unsigned index : indices) first += vectors[index];
    return std::bit_cast<Slice>(first + second + third + fourth);
}

void Learner::predict(Batch& batch) const {
    std::array<Slice, kBatch> outputs{};
    for (unsigned slice = 0; slice < kSlices; ++slice) {
        for (unsigned index = 0; index < kBatch; ++index) {
            const Slice sums = sumOf(weights_[slice].data(), batch.rowsOf[index]);
            const Slice weights = weights_[slice][kFirstOutput + batch.destinations[index]];
#pragma omp simd
            for (unsigned unit = 0; unit < kSliceUnits; ++unit) {
                const float held = std::fmin(std::fmax(sums[unit], 0.0F), 1.0F);
                batch.units[slice][index][unit] = held;
                outputs[index][unit] += held * held * weights[unit];
            }
        }
    }
    for (unsigned index = 0; index < kBatch; ++index) {
        const float output =
            std::reduce(outputs[index].begin(), outputs[index].end(), biases_[batch.destinations[index]]);
        const float score = 1 / (1 + std::exp(-output));
        batch.misses[index] = score - batch.wanted[index];
        // Between squared error and cross-entropy: even positions matter most, but decided ones are still learnt.
        batch.errors[index] = batch.misses[index] * (0.25F + (3 * score * (1 - score)));
    }
}

void Learner::correct(Batch& batch, float rate) {
    std::array<Slice, kBatch> ofSums{};
    for (unsigned slice = 0; slice < kSlices; ++slice) {
        // The units become the gradients of the output weights.
        auto& units = batch.units[slice];
        for (unsigned index = 0; index < kBatch; ++index) {
            const float error = batch.errors[index];
            const Slice weights = weights_[slice][kFirstOutput + batch.destinations[index]];
#pragma omp simd
            for (unsigned unit = 0; unit < kSliceUnits; ++unit) {
                const float held = units[index][unit];
                ofSums[index][unit] = (held < 1 ? 2 * error : 0) * held * weights[unit];
                units[index][unit] = error * held * held;
            }
        }
        for (unsigned row = 0; row < kAllRows; ++row) {
            const Slice gradient = sumOf(row < kFirstOutput ? ofSums.data() : units.data(), batch.samplesOf[row]);
            moments_[slice][row].step(weights_[slice][row], gradient, rate);
        }
    }
    Slice gradient{};
    for (unsigned index = 0; index < kBatch; ++index) gradient[batch.destinations[index]] += batch.errors[index];
    biasMoments_.step(biases_, gradient, rate);
}

inline void Learner::Moments::step(Slice& weights, const Slice& gradient, float rate) {
    constexpr float kDecay = 0.01F;
#pragma omp simd
    for (unsigned unit = 0; unit < kSliceUnits; ++unit) {
        mean[unit] += 0.1F * (gradient[unit] - mean[unit]);
        meanSquare[unit] += 0.002F * ((gradient[unit] * gradient[unit]) - meanSquare[unit]);
        const float change = (mean[unit] / std::sqrt(meanSquare[unit] + 1e-6F)) + (kDecay * weights[unit]);
        weights[unit] = std::fmin(std::fmax(weights[unit] - (rate * change), -kMostWeight), kMostWeight);
    }
}

void Learner::learn(std::span<const Sample> samples, int steps, float rate, ai::Random& random) {
    const auto batch = std::make_unique<Batch>();
    std::array<Sample, kBatch> drawn{};
    for (int done = 0; done < steps; ++done) {
        // Fetched together, the samples wait for memory at the same time.
        for (Sample& sample : drawn) sample = samples[random.below(samples.size())];
        batch->fill(drawn, random);
        predict(*batch);
        correct(*batch, rate);
    }
}

double Learner::errorOn(std::span<const Sample> samples) const {
    const auto batch = std::make_unique<Batch>();
    ai::Random random(1);
    double sum = 0;
    double count = 0;
    for (; samples.size() >= kBatch; samples = samples.subspan(kBatch), count += kBatch) {
        batch->fill(samples.first<kBatch>(), random);
        predict(*batch);
        for (const float miss : batch->misses) sum += miss * miss;
    }
    return std::sqrt(sum / count);
}

std::unique_ptr<nested::Network> Learner::rounded() const {
    const auto roundedRow = [&](unsigned row, float scale) {
        nested::Units units{};
        for (unsigned unit = 0; unit < nested::kHidden; ++unit) {
            const float weight = weights_[unit / kSliceUnits][row][unit % kSliceUnits];
            units.values[unit] = static_cast<std::int16_t>(std::lround(weight * scale));
        }
        return units;
    };
    auto network = std::make_unique<nested::Network>();
    for (unsigned row = 0; row < nested::kRows; ++row) network->rows[row] = roundedRow(row, nested::kSumScale);
    for (unsigned to = 0; to < nested::kDestinations; ++to) {
        network->outputs[to] = roundedRow(kFirstOutput + to, nested::kOutputScale);
        network->biases[to] = static_cast<std::int32_t>(std::lround(biases_[to] * nested::kValueScale));
    }
    return network;
}

}  // namespace noughts::training
