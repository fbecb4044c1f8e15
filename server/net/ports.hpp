#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "server/net/transport/event_loop.hpp"
#include "server/net/transport/shared_state.hpp"

namespace boost::asio::ip {
class tcp;  // NOLINT(readability-identifier-naming)
}

namespace noughts::net {

template <class Protocol>
class Listener;

/// The TCP ports that the server listens on. They accept or refuse new connections, and know their own addresses.
class Ports {
public:
    /// Binds the address of the options, or throws std::runtime_error with the reason.
    Ports(EventLoop& loop, std::shared_ptr<SharedState> shared);

    void startAccepting();
    void closeAll();

    /// Also listens on this port of every IPv4 address. Gives the port, or the reason why not.
    [[nodiscard]] Result<std::uint16_t, std::string> openSecond(std::uint16_t port);
    void closeSecond() { second_.reset(); }

    /// The bound IP address and port.
    [[nodiscard]] const IpAddress& ip() const { return ip_; }
    [[nodiscard]] std::uint16_t port() const { return port_; }
    [[nodiscard]] std::string boundUrl() const { return urlOf(ip_.to_string(), port_); }

    /// What this computer can open, such as `http://127.0.0.1:8080`.
    [[nodiscard]] std::string ownUrl() const;

    /// What other devices can open now, such as `http://192.168.1.7:8080`, the likeliest first.
    [[nodiscard]] std::vector<std::string> networkAddresses() const;

private:
    using TcpListener = std::shared_ptr<Listener<boost::asio::ip::tcp>>;

    [[nodiscard]] TcpListener listenOn(const std::string& host, std::uint16_t port) const;
    [[nodiscard]] std::string urlOf(const std::string& host, std::uint16_t port) const;

    EventLoop* loop_;
    std::shared_ptr<SharedState> shared_;
    TcpListener first_;
    TcpListener second_;
    IpAddress ip_;
    std::uint16_t port_ = 0;
};

}  // namespace noughts::net
