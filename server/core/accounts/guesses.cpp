#include "server/core/accounts/guesses.hpp"

namespace noughts::core {

namespace {

using namespace std::chrono_literals;

constexpr Rate kWrongOfAddress{150, 1s, {"wrong passwords of an address"}};
constexpr Rate kWrongOfConnection{5, 10s, {"wrong passwords of a connection"}};
constexpr Rate kWrongOfAddressAtName{30, 1min, {"wrong passwords of an address for one name"}};
constexpr Rate kWrongAtName{60, 1min, {"wrong passwords of all addresses for one name"}};

struct GuessRefund {
    bool isMade = false;
};

}  // namespace

Attempt<> PasswordGuesses::count(Run& run, const std::string& nameKey) {
    if (!run.isCountedNow()) return {};
    const Connection& from = run.connection;
    const Instant now = run.runtime.now();
    const Throttle::Charge fromHere = throttle_.ofSubject(from.address, nameKey, kWrongOfAddressAtName);
    TokenBucket& fromAnywhere = *throttle_.ofSubject({}, nameKey, kWrongAtName).bucket;
    if (const Millis wait = fromAnywhere.wait(kWrongAtName, now); wait > 0ms && !fromHere.bucket->isFull(now)) {
        throttle_.reached(kWrongAtName.name, from, now);
        return slowDown(wait);
    }
    const Millis wait = throttle_.take(
        from, {{&wrong_[from], kWrongOfConnection}, throttle_.ofAddress(from, kWrongOfAddress), fromHere}, now);
    if (wait > 0ms) return slowDown(wait);
    fromAnywhere.spend(kWrongAtName, now);
    return {};
}

void PasswordGuesses::wasRight(Run& run, const std::string& nameKey) {
    if (!run.runtime.settings().rateLimits || std::exchange(run.note<GuessRefund>().isMade, true)) return;
    const Connection& from = run.connection;
    wrong_[from].refund(kWrongOfConnection);
    for (const auto& [bucket, rate] :
         {throttle_.ofAddress(from, kWrongOfAddress), throttle_.ofSubject(from.address, nameKey, kWrongOfAddressAtName),
          throttle_.ofSubject({}, nameKey, kWrongAtName)}) {
        bucket->refund(rate);
    }
}

}  // namespace noughts::core
