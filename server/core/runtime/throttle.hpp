// Limits on rates. Each check returns how long to wait; zero means "go on", and the attempt has then been counted.
#pragma once

#include <initializer_list>
#include <string>
#include <unordered_map>
#include <utility>

#include "server/core/ids.hpp"
#include "server/core/limit_log.hpp"

namespace noughts::core {

/// `burst` at once, then one every `interval`.
struct Rate {
    int burst = 1;
    std::chrono::microseconds interval{};
    LimitName name;
};

/// A token bucket, kept as the time at which it is full again.
class Allowance {
public:
    [[nodiscard]] Millis wait(Rate rate, Instant now) const;
    void spend(Rate rate, Instant now);
    void refund(Rate rate) { fullAt_ -= rate.interval; }
    [[nodiscard]] bool isFull(Instant now) const { return fullAt_ <= now; }

private:
    std::chrono::time_point<Instant::clock, std::chrono::microseconds> fullAt_;
};

/// Where requests come from.
struct Origin {
    std::string address;
    Allowance requests;  ///< Of this one connection, as is the next.
    Allowance wrongPasswords;
};

class Throttle {
public:
    /// `scale` multiplies what an address may do, apart from guessing at one name.
    Throttle(bool enabled, int scale, LimitLog::Write warn) : enabled_(enabled), scale_(scale), log_(std::move(warn)) {}

    [[nodiscard]] Millis request(Origin& origin, Instant now);
    [[nodiscard]] Millis newAccount(const Origin& origin, Instant now);
    /// For what leaves rows on the disk, and takes about as much room there as `games` short games.
    [[nodiscard]] Millis newGames(const Origin& origin, int games, Instant now);
    [[nodiscard]] Millis review(const Origin& origin, Instant now);
    [[nodiscard]] Millis longStandings(const Origin& origin, Instant now);

    /// An attempt at a password. It counts as wrong until guessedRight(), so that many sent at once
    /// gain nothing. An address that has not lately been wrong about this name is never stopped by other addresses.
    [[nodiscard]] Millis guess(Origin& origin, const std::string& nameKey, Instant now);
    void guessedRight(Origin& origin, const std::string& nameKey);

    /// Forgets every address's wrong passwords for a name, once its password has been replaced.
    void forgetGuessesAt(const std::string& nameKey);

    /// Logs a limit that is kept elsewhere, as the rates are logged.
    void reached(LimitName limit, const Origin& origin, Instant now) { log_.reached(limit, origin.address, now); }

    /// Frees the buckets that are full again.
    void forgetIdle(Instant now);

private:
    struct Charge {
        Allowance* allowance = nullptr;
        Rate rate;
    };

    /// Spends from all of the buckets or from none.
    Millis take(const Origin& origin, std::initializer_list<Charge> charges, Instant now);
    Allowance& bucket(char kind, const std::string& address, const std::string& nameKey = {});
    void makeRoom();
    [[nodiscard]] Rate scaled(Rate rate) const {
        return {rate.burst * scale_, rate.interval / scale_, {rate.name.what, "rate-scale"}};
    }

    bool enabled_;
    int scale_;
    LimitLog log_;
    std::unordered_map<std::string, Allowance> buckets_;
};

}  // namespace noughts::core
