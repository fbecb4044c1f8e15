// How long to wait before connecting again.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <random>

namespace noughts::sdk {

/// Waits that double. Each is cut by up to half at random, so that a restarted server is not met by everyone at once.
class Backoff {
public:
    using Millis = std::chrono::milliseconds;

    Backoff(Millis first, Millis longest, std::uint32_t seed)
        : first_(std::max(first, Millis(1))), longest_(std::max(longest, first_)), next_(first_), random_(seed) {}

    [[nodiscard]] Millis next() {
        const Millis::rep full = next_.count();
        next_ = std::min(next_ * 2, longest_);
        return Millis(std::uniform_int_distribution<Millis::rep>((full + 1) / 2, full)(random_));
    }

    void reset() { next_ = first_; }

private:
    Millis first_;
    Millis longest_;
    Millis next_;
    std::minstd_rand random_;
};

/// Attempts cost an absent server nothing, so they stay frequent enough to find it within 2 s of its return.
inline constexpr std::chrono::milliseconds kLongestRetryWhileAway{1500};

/// The waits of one client: short while the server is away, and ever longer while it turns the client down.
class Retries {
public:
    Retries(Backoff::Millis first, Backoff::Millis longest, std::uint32_t seed)
        : away_(std::min(first, kLongestRetryWhileAway), std::min(longest, kLongestRetryWhileAway), seed),
          refused_(first, longest, ~seed) {}

    [[nodiscard]] Backoff::Millis next(bool refused) { return refused ? refused_.next() : away_.next(); }

    void reset() {
        away_.reset();
        refused_.reset();
    }

private:
    Backoff away_;
    Backoff refused_;
};

}  // namespace noughts::sdk
