#include "server/core/housekeeping.hpp"

#include "server/core/presence.hpp"

namespace noughts::core {

std::optional<IdleGuests> Housekeeping::run(World& world, BatchNumber floor) {
    using namespace std::chrono_literals;
    const Instant now = world.now.instant;
    nextSweep_ = now + 1s;
    world.memory.sweep(floor, world.isWritable());

    if (now < nextExpiry_) return std::nullopt;
    nextExpiry_ = now + 1min;
    world.throttle.forgetIdle(now);
    if (!world.isWritable()) return std::nullopt;

    // A token is in use for as long as its connection lasts.
    for (auto& [id, connection] : world.connections) {
        if (connection.account != nullptr) keepAlive(world, *connection.account, connection.tokenDigest);
    }
    const Timestamp longAgo = world.dateFor(limits::kUnusedTokenLife) - limits::kUnusedTokenLife;
    world.gate.store(
        DropExpired{longAgo, world.dateFor(limits::kChallengeLife), world.dateFor(limits::kLongestBoardPeriod)});
    return IdleGuests{longAgo};
}

}  // namespace noughts::core
