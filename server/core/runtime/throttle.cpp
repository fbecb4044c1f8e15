#include "server/core/throttle.hpp"

#include <algorithm>

namespace noughts::core {

namespace {

using namespace std::chrono_literals;

constexpr Rate kRequestsOfConnection{200, 50ms, {"requests of a connection"}};
// A school behind one address can load the page and sign in at once.
constexpr Rate kRequestsOfAddress{12'000, 3ms, {"requests of an address"}};
constexpr Rate kNewAccountsOfAddress{150, 10s, {"new accounts of an address"}};
constexpr Rate kNewGamesOfAddress{3000, 50ms, {"new games of an address"}};
constexpr Rate kReviewsOfAddress{40, 3s, {"reviews of an address"}};
constexpr Rate kLongStandingsOfAddress{60, 200ms, {"long standings of an address"}};
constexpr Rate kWrongOfAddress{150, 1s, {"wrong passwords of an address"}};
constexpr Rate kWrongOfConnection{5, 10s, {"wrong passwords of a connection"}};
constexpr Rate kWrongOfAddressAtName{30, 1min, {"wrong passwords of an address for one name"}};
constexpr Rate kWrongAtName{60, 1min, {"wrong passwords of all addresses for one name"}};

constexpr std::size_t kBuckets = 200'000;

}  // namespace

Millis Allowance::wait(Rate rate, Instant now) const {
    return std::max(std::chrono::ceil<Millis>(fullAt_ - now - ((rate.burst - 1) * rate.interval)), Millis::zero());
}

void Allowance::spend(Rate rate, Instant now) {
    fullAt_ = std::min(std::max<decltype(fullAt_)>(fullAt_, now) + rate.interval, now + (rate.burst * rate.interval));
}

Millis Throttle::take(const Origin& origin, std::initializer_list<Charge> charges, Instant now) {
    Millis longest{};
    for (const auto& [allowance, rate] : charges) {
        const Millis wait = allowance->wait(rate, now);
        if (wait > Millis::zero()) reached(rate.name, origin, now);
        longest = std::max(longest, wait);
    }
    if (longest > Millis::zero()) return longest;
    for (const auto& [allowance, rate] : charges) allowance->spend(rate, now);
    return longest;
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
    return take(origin,
                {{&origin.requests, kRequestsOfConnection}, {&bucket('r', origin.address), scaled(kRequestsOfAddress)}},
                now);
}

Millis Throttle::newAccount(const Origin& origin, Instant now) {
    if (!enabled_) return {};
    return take(origin, {{&bucket('n', origin.address), scaled(kNewAccountsOfAddress)}}, now);
}

Millis Throttle::newGames(const Origin& origin, int games, Instant now) {
    if (!enabled_) return {};
    const Rate each = scaled(kNewGamesOfAddress);
    return take(origin, {{&bucket('p', origin.address), {each.burst / games, each.interval * games, each.name}}}, now);
}

Millis Throttle::review(const Origin& origin, Instant now) {
    if (!enabled_) return {};
    return take(origin, {{&bucket('v', origin.address), scaled(kReviewsOfAddress)}}, now);
}

Millis Throttle::longStandings(const Origin& origin, Instant now) {
    if (!enabled_) return {};
    return take(origin, {{&bucket('s', origin.address), scaled(kLongStandingsOfAddress)}}, now);
}

Millis Throttle::guess(Origin& origin, const std::string& nameKey, Instant now) {
    if (!enabled_) return {};
    Allowance& fromHere = bucket('w', origin.address, nameKey);
    Allowance& fromAnywhere = bucket('w', {}, nameKey);
    const Millis shared = fromHere.isFull(now) ? Millis::zero() : fromAnywhere.wait(kWrongAtName, now);
    if (shared > Millis::zero()) {
        reached(kWrongAtName.name, origin, now);
        return shared;
    }

    const Millis wait = take(origin,
                             {{&origin.wrongPasswords, kWrongOfConnection},
                              {&bucket('g', origin.address), scaled(kWrongOfAddress)},
                              {&fromHere, kWrongOfAddressAtName}},
                             now);
    if (wait == Millis::zero()) fromAnywhere.spend(kWrongAtName, now);
    return wait;
}

void Throttle::guessedRight(Origin& origin, const std::string& nameKey) {
    if (!enabled_) return;
    origin.wrongPasswords.refund(kWrongOfConnection);
    bucket('g', origin.address).refund(scaled(kWrongOfAddress));
    bucket('w', origin.address, nameKey).refund(kWrongOfAddressAtName);
    bucket('w', {}, nameKey).refund(kWrongAtName);
}

void Throttle::forgetGuessesAt(const std::string& nameKey) {
    std::erase_if(buckets_, [&](const auto& entry) {
        const std::string_view key = entry.first;
        return key.starts_with('w') && key.substr(key.find(' ') + 1) == nameKey;
    });
}

void Throttle::forgetIdle(Instant now) {
    std::erase_if(buckets_, [&](const auto& entry) { return entry.second.isFull(now); });
}

}  // namespace noughts::core
