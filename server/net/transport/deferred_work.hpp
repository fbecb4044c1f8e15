// Work that comes in bursts is queued and done in short portions. The sockets are read between the portions, so a
// player's move never waits for a whole burst.
#pragma once

#include <cstdint>
#include <functional>

#include "server/net/transport/asio.hpp"

namespace noughts::net {

/// Each kind has a queue of its own, so that none waits for another.
enum class Work : std::uint8_t {
    Broadcast,     ///< Writing an event to one of its many recipients.
    Handshake,     ///< An accept, a step of a TLS handshake, or an HTTP request.
    FirstRequest,  ///< A WebSocket's first request. These are also paced, because a sign-in causes much more work.
};

/// Runs `work` later on the executor's thread, after the earlier work of its kind. A connection has at most one item
/// of each kind waiting, which bounds the queues.
void deferWork(const Executor& executor, Work kind, std::function<void()> work);

}  // namespace noughts::net
