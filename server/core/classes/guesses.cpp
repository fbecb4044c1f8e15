#include "server/core/classes/guesses.hpp"

#include "server/core/classes/limits.hpp"

namespace noughts::core {

namespace {

struct CodeCharge {
    bool isOpen = false;
};

}  // namespace

Attempt<> CodeGuesses::count(Run& run) {
    if (!run.isCountedNow()) return {};
    const Connection& from = run.connection;
    const Millis wait = throttle_.take(
        from,
        {{&wrong_[from], limits::kWrongCodesOfConnection}, throttle_.ofAddress(from, limits::kWrongCodesOfAddress)},
        run.runtime.now());
    if (wait > Millis::zero()) return slowDown(wait);
    run.note<CodeCharge>().isOpen = true;
    return {};
}

void CodeGuesses::wasRight(Run& run) {
    if (!std::exchange(run.note<CodeCharge>().isOpen, false)) return;
    wrong_[run.connection].refund(limits::kWrongCodesOfConnection);
    const auto [bucket, rate] = throttle_.ofAddress(run.connection, limits::kWrongCodesOfAddress);
    bucket->refund(rate);
}

}  // namespace noughts::core
