// Percentiles of any number of times, in fixed memory.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace noughts::cli::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// Counts times in buckets that are each 1% wider than the last, from a microsecond to over an hour.
class Latencies {
public:
    void add(Milliseconds time) {
        const double bucket = std::ceil(std::log(std::max(time / kShortest, 1.0)) / std::log(kStep));
        ++buckets_[std::min(static_cast<std::size_t>(bucket), buckets_.size() - 1)];
        ++count_;
        worst_ = std::max(worst_, time);
    }

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] Milliseconds worst() const { return worst_; }

    /// The time that so many in a thousand did not exceed, at most 1% too high. Zero if there are none.
    [[nodiscard]] Milliseconds perMille(int share) const {
        std::int64_t seen = 0;
        for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
            seen += buckets_[bucket];
            if (seen * 1000 >= count_ * share) return std::min(kShortest * std::pow(kStep, bucket), worst_);
        }
        return worst_;
    }

private:
    static constexpr Milliseconds kShortest{0.001};
    static constexpr double kStep = 1.01;

    std::array<std::int64_t, 2250> buckets_{};
    std::int64_t count_ = 0;
    Milliseconds worst_{};
};

}  // namespace noughts::cli::bench
