// Work that comes in crowds, done in portions between which the sockets are read.
#pragma once

#include <cstdint>
#include <functional>

#include "server/net/asio.hpp"

namespace noughts::net {

/// Each kind has a queue of its own, so that none waits for another.
enum class Chore : std::uint8_t {
    Telling,    ///< Writing an event to one of its many recipients.
    Admitting,  ///< An accept, a step of a TLS handshake, or an HTTP request.
    Welcoming,  ///< A WebSocket's first request. These are paced, as a sign-in leads to far more work than it is.
};

/// Has `work` done later on this executor's one thread, after the earlier chores of its kind. A connection has at most
/// one chore of each kind waiting, which bounds the queues.
void whenFree(const Executor& executor, Chore kind, std::function<void()> work);

}  // namespace noughts::net
