// Limits on rates. Each check returns how long to wait; zero means "go on", and the attempt has then been counted.
#pragma once

#include <unordered_map>

#include "server/core/runtime/connections.hpp"
#include "server/core/runtime/limit_log.hpp"

namespace noughts::core {

/// `burst` at once, then one every `interval`.
struct Rate {
    int burst = 1;
    std::chrono::microseconds interval{};
    LimitName name;  ///< It also tells the buckets of this rate from those of others.

    /// The rate of something that counts `weight` times.
    [[nodiscard]] Rate weighing(int weight) const { return {burst / weight, interval * weight, name}; }
};

/// It is kept as the time at which it is full again.
class TokenBucket {
public:
    [[nodiscard]] Millis wait(Rate rate, Instant now) const;
    void spend(Rate rate, Instant now);
    void refund(Rate rate) { fullAt_ -= rate.interval; }
    [[nodiscard]] bool isFull(Instant now) const { return fullAt_ <= now; }

private:
    std::chrono::time_point<Instant::clock, std::chrono::microseconds> fullAt_;
};

/// Keeps the buckets of all rates. Each feature defines its own rates.
class Throttle {
public:
    struct Charge {
        TokenBucket* bucket = nullptr;
        Rate rate;
    };

    /// `scale` multiplies what an address may do.
    Throttle(Connections& connections, int scale, LimitLog::Write warn)
        : scale_(scale), log_(std::move(warn)), requests_(connections.slots) {}

    /// Counts a request against its connection and its address.
    [[nodiscard]] Millis takeRequest(const Connection& from, Instant now);

    /// Spends from all of the buckets or from none.
    [[nodiscard]] Millis take(const Connection& from, std::initializer_list<Charge> charges, Instant now);

    /// The bucket of this connection's address, with the rate as the operator has scaled it.
    [[nodiscard]] Charge ofAddress(const Connection& from, Rate rate);

    /// The bucket of an address for one subject, such as a name. An empty address stands for all of them.
    [[nodiscard]] Charge ofSubject(const std::string& address, const std::string& subject, Rate rate);

    /// Fills every bucket for this subject.
    void forgetSubject(const std::string& subject);

    /// Frees the buckets that are full again.
    void forgetIdle(Instant now);

    /// Logs a limit that is kept elsewhere, as the rates are logged.
    void reached(LimitName limit, const Connection& from, Instant now) { log_.reached(limit, from.address, now); }

private:
    struct BucketKey {
        std::string_view rate;
        std::string address;
        std::string subject;

        bool operator==(const BucketKey&) const = default;
    };
    struct HashOfKey {
        std::size_t operator()(const BucketKey& key) const;
    };

    int scale_;
    LimitLog log_;
    PerConnection<TokenBucket> requests_;
    std::unordered_map<BucketKey, TokenBucket, HashOfKey> buckets_;
};

}  // namespace noughts::core
