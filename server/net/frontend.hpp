// Where the core's messages go: to one process's sockets, or to those of a whole cluster.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "server/net/backend.hpp"

namespace noughts::core {
struct SendEvent;
struct SendReply;
}  // namespace noughts::core

namespace noughts::proto {
struct Figures;
struct ServerInfo;
}  // namespace noughts::proto

namespace noughts::net {

class Gateway;

enum class CloseCode : std::uint16_t { GoingAway = 1001, Binary = 1003, TryAgainLater = 1013 };

/// The counterpart of Backend. It never calls the backend from inside one of these calls.
class Frontend {
public:
    virtual ~Frontend() = default;

    /// A message goes out at the next flush(), and is dropped if its connection has gone. Each connection's messages
    /// keep their order.
    virtual void deliver(core::SendReply&& reply) = 0;
    virtual void deliver(core::SendEvent&& event) = 0;

    /// Sends to every WebSocket.
    virtual void sendToAll(const proto::Event& event) = 0;

    /// Takes the server's name and whom it lets in, and tells every WebSocket if that is news. An empty `database`
    /// leaves that as it is.
    virtual void describe(const proto::ServerInfo& server) = 0;

    /// Pings the connection, in order with its messages. The backend hears of the answer to the latest such ping.
    virtual void measure(ConnectionId connection) = 0;

    /// Reads the connection's next request, which Backend::received() had held back.
    virtual void resume(ConnectionId connection) = 0;

    virtual void flush() = 0;

    /// Closes every connection, after what it has been sent. The backend hears no more of any of them.
    virtual void closeAll(CloseCode code) = 0;

    /// This process's own sockets.
    [[nodiscard]] virtual const Gateway& gateway() const = 0;

    // Only a cluster has more to say to the rest.

    /// Whether connections may be those of other processes. If so, the core calls checkReach() before a timeout.
    [[nodiscard]] virtual bool relays() const { return false; }

    /// Whether anything may be delivered.
    [[nodiscard]] virtual bool mayAnnounce() { return true; }

    /// Calls `done` once the processes that hold these connections have passed on all that they had read by now, or
    /// the backend has heard that they are cut off. With no connections, any one process will do.
    virtual void checkReach(std::span<const ConnectionId> /*connections*/, const std::function<void()>& /*done*/) {}

    /// Adds the cluster's processes, and what is wrong among them.
    virtual void addTo(proto::Figures& /*figures*/) const {}
};

}  // namespace noughts::net
