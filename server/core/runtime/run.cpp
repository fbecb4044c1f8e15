#include "server/core/runtime/run.hpp"

#include <algorithm>

namespace noughts::core {

bool Run::mayWait() {
    // No handler needs nearly as many. The limit turns a handler that never gets what it asks for into an error.
    constexpr int kWaitsOfARequest = 16;
    invariant(!state_.isWaiting, "a handler stops as soon as it has to wait");
    return ++state_.waits < kWaitsOfARequest;
}

Stop Run::waitIf(bool started) {
    constexpr Millis kWaitWhenBusy{1000};
    state_.isWaiting = started;
    return started ? Stop(std::optional<proto::Error>()) : slowDown(kWaitWhenBusy);
}

Attempt<> Run::load(const Key& key) {
    if (state_.loaded.contains(key)) return {};
    return reload(key);
}

Stop Run::reload(const Key& key) {
    const auto sees = mayWait() ? jobs_.awaitLoad(connection, key) : std::nullopt;
    if (sees) state_.sees = std::min(state_.sees, *sees);
    return waitIf(sees.has_value());
}

Response Run::query(ReadQuery asked) {
    proto::Answer& answer = *TRY(await(QueryJob{.query = std::move(asked)}));
    if (const auto* error = answer.as<proto::Error>()) return refuse(*error);
    return std::move(answer);
}

Attempt<> Run::limit(Rate rate, int weight) {
    if (!runtime.settings().rateLimits) return {};
    const auto [bucket, scaled] = runtime.throttle.ofAddress(connection, rate);
    const Millis wait = runtime.throttle.take(connection, {{bucket, scaled.weighing(weight)}}, runtime.now());
    if (wait > Millis::zero()) return slowDown(wait);
    return {};
}

bool Run::isCountedNow() {
    return runtime.settings().rateLimits && !std::exchange(state_.wasCounted, true);
}

}  // namespace noughts::core
