#include "server/core/throttle.hpp"

#include <algorithm>
#include <initializer_list>

namespace noughts::core {

namespace {

using namespace std::chrono_literals;

// An address is sized for a school class or two behind it.
constexpr Rate kRequestsOfConnection{200, 50ms};
constexpr Rate kRequestsOfAddress{3000, 3ms};
constexpr Rate kNewAccountsOfAddress{150, 10s};
constexpr Rate kNewGamesOfAddress{3000, 50ms};
constexpr Rate kReviewsOfAddress{40, 3s};
constexpr Rate kLongStandingsOfAddress{60, 200ms};
constexpr Rate kGuessesOfAddress{150, 1s};
constexpr Rate kWrongOfConnection{5, 10s};
constexpr Rate kWrongOfAddressAtName{30, 1min};
constexpr Rate kWrongAtName{60, 1min};

constexpr std::size_t kBuckets = 200'000;

struct Charge {
    Allowance* allowance = nullptr;
    Rate rate;
};

/// Spends from all of the buckets or from none.
Millis take(std::initializer_list<Charge> charges, Instant now) {
    Millis wait{};
    for (const auto& [allowance, rate] : charges) wait = std::max(wait, allowance->wait(rate, now));
    if (wait > Millis::zero()) return wait;
    for (const auto& [allowance, rate] : charges) allowance->spend(rate, now);
    return wait;
}

}  // namespace

Millis Allowance::wait(Rate rate, Instant now) const {
    return std::max(std::chrono::ceil<Millis>(fullAt_ - now - ((rate.burst - 1) * rate.interval)), Millis::zero());
}

void Allowance::spend(Rate rate, Instant now) {
    fullAt_ = std::min(std::max<decltype(fullAt_)>(fullAt_, now) + rate.interval, now + (rate.burst * rate.interval));
}

Allowance& Throttle::bucket(char kind, const std::string& address, const std::string& nameKey) {
    return buckets_[kind + address + ' ' + nameKey];
}

void Throttle::makeRoom() {
    // Forgetting a bucket lets a few more attempts through; refusing newcomers would let a flood shut everyone out.
    while (buckets_.size() > kBuckets) buckets_.erase(buckets_.begin());
}

Millis Throttle::request(Origin& origin, Instant now) {
    if (!enabled_) return {};
    makeRoom();
    return take({{&origin.requests, kRequestsOfConnection}, {&bucket('r', origin.address), scaled(kRequestsOfAddress)}},
                now);
}

Millis Throttle::newAccount(const Origin& origin, Instant now) {
    if (!enabled_) return {};
    return take({{&bucket('n', origin.address), scaled(kNewAccountsOfAddress)}}, now);
}

Millis Throttle::newGames(const Origin& origin, int games, Instant now) {
    if (!enabled_) return {};
    const Rate each = scaled(kNewGamesOfAddress);
    return take({{&bucket('p', origin.address), {each.burst / games, each.interval * games}}}, now);
}

Millis Throttle::review(const Origin& origin, Instant now) {
    if (!enabled_) return {};
    return take({{&bucket('v', origin.address), scaled(kReviewsOfAddress)}}, now);
}

Millis Throttle::longStandings(const Origin& origin, Instant now) {
    if (!enabled_) return {};
    return take({{&bucket('s', origin.address), scaled(kLongStandingsOfAddress)}}, now);
}

Millis Throttle::guess(Origin& origin, const std::string& nameKey, Instant now) {
    if (!enabled_) return {};
    Allowance& fromHere = bucket('w', origin.address, nameKey);
    Allowance& fromAnywhere = bucket('w', {}, nameKey);
    const Millis shared = fromHere.isFull(now) ? Millis::zero() : fromAnywhere.wait(kWrongAtName, now);
    if (shared > Millis::zero()) return shared;

    const Millis wait = take({{&origin.wrongPasswords, kWrongOfConnection},
                              {&bucket('g', origin.address), scaled(kGuessesOfAddress)},
                              {&fromHere, kWrongOfAddressAtName}},
                             now);
    if (wait == Millis::zero()) fromAnywhere.spend(kWrongAtName, now);
    return wait;
}

void Throttle::guessedRight(Origin& origin, const std::string& nameKey) {
    if (!enabled_) return;
    origin.wrongPasswords.refund(kWrongOfConnection);
    bucket('w', origin.address, nameKey).refund(kWrongOfAddressAtName);
    bucket('w', {}, nameKey).refund(kWrongAtName);
}

void Throttle::forgetIdle(Instant now) {
    std::erase_if(buckets_, [&](const auto& entry) { return entry.second.isFull(now); });
}

}  // namespace noughts::core
