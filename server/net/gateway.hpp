// The server's sockets, behind an interface that knows connections only as numbers.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "server/net/ports.hpp"
#include "server/net/transport/connection.hpp"

namespace noughts::net {

class Gateway {
public:
    /// Binds the address, or throws std::runtime_error with the reason. Nothing is accepted before start().
    Gateway(EventLoop& loop, const GatewayOptions& options);
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;

    /// `databaseId` goes into the `hello` event.
    void start(Backend& backend, std::string databaseId);

    [[nodiscard]] Ports& ports() { return ports_; }
    [[nodiscard]] const Ports& ports() const { return ports_; }
    [[nodiscard]] const GatewayOptions& options() const { return shared_->options; }
    [[nodiscard]] const Traffic& traffic() const { return shared_->traffic; }
    [[nodiscard]] std::size_t openSockets() const { return shared_->connections.size(); }

    /// Open connections keep the certificate that they began with.
    void replaceCertificate(Certificate certificate) { shared_->options.certificate = std::move(certificate); }

    /// A message goes out at the next flush(), and is dropped if its connection has gone. An event is encoded once,
    /// and written to all but its first few recipients as deferred work. Each connection's messages keep their order.
    void send(ConnectionId to, const proto::Reply& reply);
    void send(std::span<const ConnectionId> to, const proto::Event& event);

    /// Sends to every WebSocket, as deferred work.
    void sendToAll(const proto::Event& event);

    /// Pings the connection, in order with its messages. The backend hears of the answer to the latest such ping.
    void measure(ConnectionId connection);

    /// Makes one write for each socket that has been sent anything.
    void flush();

    /// Reads the connection's next request, which Backend::received() had held back.
    void resume(ConnectionId connection);

    /// Closes every connection, after what it has been sent. The backend hears no more of any of them.
    void closeAll(CloseCode code);

    /// Closes the second port, and all connections but those from loopback. The backend hears of each end.
    void closeToNetwork();

    /// Pings silent connections and drops overdue ones. One call a second replaces a timer for each socket.
    void checkDeadlines(Time now);

private:
    [[nodiscard]] Connection* find(ConnectionId id) const;

    std::shared_ptr<SharedState> shared_;
    Ports ports_;
};

}  // namespace noughts::net
