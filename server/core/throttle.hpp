// Limits on rates. Each check returns how long to wait; zero means "go on", and the attempt has then been counted.
#pragma once

#include <string>
#include <unordered_map>

#include "server/core/ids.hpp"

namespace noughts::core {

/// `burst` at once, then one every `interval`.
struct Rate {
    int burst = 1;
    Millis interval{};
};

/// A token bucket, kept as the time at which it is full again.
class Allowance {
public:
    [[nodiscard]] Millis wait(Rate rate, Instant now) const;
    void spend(Rate rate, Instant now);
    void refund(Rate rate) { fullAt_ -= rate.interval; }
    [[nodiscard]] bool isFull(Instant now) const { return fullAt_ <= now; }

private:
    Instant fullAt_;
};

/// Where requests come from.
struct Origin {
    std::string address;
    Allowance requests;  ///< Of this one connection, as is the next.
    Allowance wrongPasswords;
};

class Throttle {
public:
    explicit Throttle(bool enabled) : enabled_(enabled) {}

    [[nodiscard]] Millis request(Origin& origin, Instant now);
    [[nodiscard]] Millis newAccount(const Origin& origin, Instant now);
    [[nodiscard]] Millis review(const Origin& origin, Instant now);

    /// An attempt at a password. It counts as wrong until guessedRight(), so that many sent at once
    /// gain nothing. An address that has not lately been wrong about this name is never stopped by other addresses.
    [[nodiscard]] Millis guess(Origin& origin, const std::string& nameKey, Instant now);
    void guessedRight(Origin& origin, const std::string& nameKey);

    /// Frees the buckets that are full again.
    void forgetIdle(Instant now);

private:
    Allowance& bucket(char kind, const std::string& address, const std::string& nameKey = {});
    void makeRoom();

    bool enabled_;
    std::unordered_map<std::string, Allowance> buckets_;
};

}  // namespace noughts::core
