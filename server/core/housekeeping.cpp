#include "server/core/housekeeping.hpp"

#include "server/core/presence.hpp"

namespace noughts::core {

void Housekeeping::run(World& world, BatchNumber floor) {
    using namespace std::chrono_literals;
    const Instant now = world.now.instant;
    nextSweep_ = now + 1s;
    world.memory.sweep(floor, world.isWritable());

    if (now >= nextForgetting_) {
        nextForgetting_ = now + 1min;
        world.throttle.forgetIdle(now);
    }
    if (now >= nextExpiry_ && world.isWritable()) {
        nextExpiry_ = now + 1h;
        // A token is in use for as long as its connection lasts.
        for (auto& [id, connection] : world.connections) {
            if (connection.account != nullptr) keepAlive(world, *connection.account, connection.tokenDigest);
        }
        world.gate.store(DropExpired{world.now.date - limits::kUnusedTokenLife, world.now.date});
    }
}

}  // namespace noughts::core
