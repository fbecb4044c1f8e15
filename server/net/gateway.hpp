// The server's sockets, behind an interface that knows connections only as numbers.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "proto/shared/server.hpp"
#include "server/core/ids.hpp"
#include "server/net/certificate.hpp"
#include "server/net/site.hpp"
#include "server/net/traffic.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace noughts::net {

using core::ConnectionId;

/// Whom the gateway tells what happens. It is never called from inside one of its own calls to the gateway.
class Backend {
public:
    virtual ~Backend() = default;

    virtual void opened(ConnectionId connection, std::string address) = 0;

    /// False to be given no more of this connection's requests until Gateway::resume().
    [[nodiscard]] virtual bool received(ConnectionId connection, proto::Decoded&& request) = 0;

    virtual void closed(ConnectionId connection) = 0;
    /// The answer to Gateway::measure().
    virtual void measured(ConnectionId connection, proto::Millis roundTrip) = 0;

    [[nodiscard]] virtual Health health() const = 0;

    /// The text of /metrics.
    [[nodiscard]] virtual std::string metrics() const = 0;

    /// Has the game drawn on another thread, and `done` called later on this one.
    /// False if too many pictures are being drawn. This alone is called from inside the backend's own send().
    [[nodiscard]] virtual bool draw(const proto::Game& game, PictureFormat format,
                                    std::function<void(std::string)> done) = 0;
};

enum class CloseCode : std::uint16_t { GoingAway = 1001, Binary = 1003, TryAgainLater = 1013 };

struct GatewayOptions {
    std::string host;
    std::uint16_t port = 0;
    std::size_t connections = 1000;  ///< The most that are open at once.
    std::size_t connectionsOfAddress = 1000;
    std::optional<int> rateScale;  ///< Multiplies the rates of an address. Without it they have no limit.
    proto::ServerInfo server;      ///< For the hello.
    std::vector<Network> trustedProxies;
    std::optional<Certificate> certificate;  ///< With one, all connections are secure.
    std::vector<std::string> hostNames;      ///< Those of the settings, for isKnownHost().
};

class Gateway {
public:
    /// Binds the address, or throws std::runtime_error with the reason. Nothing is accepted before start().
    Gateway(boost::asio::io_context& io, const GatewayOptions& options, Site site);
    ~Gateway();
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;

    /// For the hello. To be called before start().
    void nameDatabase(std::string id);

    void start(Backend& backend);

    [[nodiscard]] const GatewayOptions& options() const;
    [[nodiscard]] const Traffic& traffic() const;

    /// For new connections.
    void renew(Certificate certificate);

    /// `http` or `https`.
    [[nodiscard]] std::string scheme() const;

    /// What this computer can open, such as `http://127.0.0.1:8080`.
    [[nodiscard]] std::string ownAddress() const;

    /// HOST:PORT, as bound.
    [[nodiscard]] std::string address() const;
    [[nodiscard]] std::uint16_t port() const;

    /// What other devices can open now, such as `http://192.168.1.7:8080`, the likeliest first.
    [[nodiscard]] std::vector<std::string> networkAddresses() const;

    /// Listens on a second port too, of every IPv4 address. Gives that port, or the reason why not. Only after start().
    [[nodiscard]] Result<std::uint16_t, std::string> openToNetwork(std::uint16_t port);

    /// Gives up the second port, and closes all connections but those from loopback. The backend hears of each end.
    void closeToNetwork();

    /// Messages for a connection that has gone are dropped. What is sent goes out at the next flush(), but
    /// an event reaches all after its first few recipients in portions. Each connection's messages keep their order.
    void send(ConnectionId to, const proto::Reply& reply);
    void send(std::span<const ConnectionId> to, const proto::Event& event);

    /// To every WebSocket, in portions.
    void sendToAll(const proto::Event& event);

    /// Pings the connection, in order with its messages. The backend hears of the answer to the latest such ping.
    void measure(ConnectionId connection);

    /// One write for each socket that has been sent anything.
    void flush();

    void resume(ConnectionId connection);

    /// Closes every connection, after what it has been sent. The backend hears no more of any of them.
    void closeAll(CloseCode code);

    void stopAccepting();
    [[nodiscard]] std::size_t openSockets() const;

    /// Pings the silent and drops the overdue. To be called about once a second, in place of a timer for each socket.
    void patrol(std::chrono::steady_clock::time_point now);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace noughts::net
