// The server's sockets, behind an interface that knows connections only as numbers.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "server/net/ports.hpp"
#include "server/net/transport/connection.hpp"

namespace noughts::net {

class Gateway final : public Frontend {
public:
    /// Binds the address, or throws std::runtime_error with the reason. Nothing is accepted before start().
    Gateway(EventLoop& loop, const GatewayOptions& options);
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;

    /// `databaseId` goes into the `hello` event. While it is empty, WebSockets are refused.
    void start(Backend& backend, std::string databaseId);

    /// `listener` is called whenever describe() has brought another name.
    void onRename(std::function<void()> listener) { onRename_ = std::move(listener); }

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

    /// The same for messages that another process has encoded.
    void relayReply(ConnectionId to, std::string_view text);
    void sendText(std::span<const ConnectionId> to, std::string_view event);
    void sendTextToAll(std::string_view event);

    void deliver(core::SendReply&& reply) override;
    void deliver(core::SendEvent&& event) override;
    void sendToAll(const proto::Event& event) override;
    void describe(const proto::ServerInfo& server) override;
    void measure(ConnectionId connection) override;
    void resume(ConnectionId connection) override;
    void closeAll(CloseCode code) override;
    [[nodiscard]] const Gateway& gateway() const override { return *this; }

    /// Makes one write for each socket that has been sent anything.
    void flush() override;

    /// As closeAll(), for one connection.
    void close(ConnectionId connection, CloseCode code);

    /// The same for a connection whose address has too many in the whole cluster.
    void refuse(ConnectionId connection);

    /// Closes the second port, and all connections but those from loopback. The backend hears of each end.
    void closeToNetwork();

    /// Pings silent connections and drops overdue ones. One call a second replaces a timer for each socket.
    void checkDeadlines(Time now);

private:
    [[nodiscard]] Connection* find(ConnectionId id) const;
    void encodeHello();

    std::shared_ptr<SharedState> shared_;
    Ports ports_;
    std::function<void()> onRename_;
};

}  // namespace noughts::net
