#include "server/core/runtime/throttle.hpp"

#include <algorithm>

namespace noughts::core {

namespace {

using namespace std::chrono_literals;

constexpr Rate kRequestsOfConnection{200, 50ms, {"requests of a connection"}};
// A school behind one address can load the page and sign in at once.
constexpr Rate kRequestsOfAddress{12'000, 3ms, {"requests of an address"}};
constexpr std::size_t kBuckets = 200'000;

}  // namespace

Millis TokenBucket::wait(Rate rate, Instant now) const {
    return std::max(std::chrono::ceil<Millis>(fullAt_ - now - ((rate.burst - 1) * rate.interval)), Millis::zero());
}

void TokenBucket::spend(Rate rate, Instant now) {
    fullAt_ = std::min(std::max<decltype(fullAt_)>(fullAt_, now) + rate.interval, now + (rate.burst * rate.interval));
}

std::size_t Throttle::HashOfKey::operator()(const BucketKey& key) const {
    const std::hash<std::string> hash;
    return (31 * hash(key.address)) + hash(key.subject) + key.rate.size();
}

Millis Throttle::takeRequest(const Connection& from, Instant now) {
    // Forgetting a bucket lets a few more attempts through; refusing newcomers would let a flood shut everyone out.
    while (buckets_.size() > kBuckets) buckets_.erase(buckets_.begin());
    return take(from, {{&requests_[from], kRequestsOfConnection}, ofAddress(from, kRequestsOfAddress)}, now);
}

Millis Throttle::take(const Connection& from, std::initializer_list<Charge> charges, Instant now) {
    Millis longest{};
    for (const auto& [bucket, rate] : charges) {
        const Millis wait = bucket->wait(rate, now);
        if (wait > Millis::zero()) reached(rate.name, from, now);
        longest = std::max(longest, wait);
    }
    if (longest > Millis::zero()) return longest;
    for (const auto& [bucket, rate] : charges) bucket->spend(rate, now);
    return longest;
}

Throttle::Charge Throttle::ofAddress(const Connection& from, Rate rate) {
    return ofSubject(from.address, {}, {rate.burst * scale_, rate.interval / scale_, {rate.name.what, "rate-scale"}});
}

Throttle::Charge Throttle::ofSubject(const std::string& address, const std::string& subject, Rate rate) {
    return {&buckets_[{rate.name.what, address, subject}], rate};
}

void Throttle::forgetSubject(const std::string& subject) {
    std::erase_if(buckets_, [&](const auto& entry) { return entry.first.subject == subject; });
}

void Throttle::forgetIdle(Instant now) {
    std::erase_if(buckets_, [&](const auto& entry) { return entry.second.isFull(now); });
}

}  // namespace noughts::core
