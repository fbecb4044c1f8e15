#include "server/net/gateway.hpp"

#include <stdexcept>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/net/limits.hpp"
#include "server/net/peer.hpp"

namespace noughts::net {

namespace {

using asio::ip::tcp;

/// What limits go by: an IPv4 address, or the /64 that one IPv6 customer gets.
std::string addressForLimits(const asio::ip::address& address) {
    if (address.is_v4() || address.is_loopback()) return address.to_string();
    if (address.to_v6().is_v4_mapped()) return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string() + "/64";
}

/// Says why, as far as one write that does not wait can, and hangs up.
void turnAway(Socket& socket, std::string_view status, std::string_view sentence) {
    const auto response =
        fmt::format("HTTP/1.1 {}\r\nConnection: close\r\nRetry-After: 10\r\nContent-Length: {}\r\n\r\n{}\n", status,
                    sentence.size() + 1, sentence);
    ErrorCode ignored;
    std::ignore = socket.non_blocking(true, ignored);
    socket.write_some(asio::buffer(response), ignored);
    std::ignore = socket.shutdown(Socket::shutdown_send, ignored);
}

}  // namespace

class Gateway::Impl {
public:
    Impl(asio::io_context& io, GatewayOptions chosen, Site site)
        : options(std::move(chosen)),
          acceptor(io.get_executor()),
          board(std::make_shared<Switchboard>(Switchboard{.site = std::move(site)})) {
        try {
            const tcp::endpoint endpoint =
                *tcp::resolver(io).resolve(options.host, std::to_string(options.port)).begin();
            acceptor.open(endpoint.protocol());
            acceptor.set_option(tcp::acceptor::reuse_address(true));
            acceptor.bind(endpoint);
            acceptor.listen();
        } catch (const boost::system::system_error& error) {
            const std::string reason =
                error.code() == asio::error::address_in_use ? "the port is in use" : error.code().message();
            throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}; choose another address with --listen",
                                                 options.host, options.port, reason));
        }
    }

    void accept() {
        accepting = true;
        acceptor.async_accept([this](ErrorCode error, Socket socket) {
            if (error == asio::error::operation_aborted || !acceptor.is_open()) return;
            if (error) {
                // Mostly for want of descriptors. The next patrol tries again.
                spdlog::warn("cannot accept a connection: {}", error.message());
                accepting = false;
                return;
            }
            admit(std::move(socket));
            accept();
        });
    }

    [[nodiscard]] Peer* peer(ConnectionId id) const {
        const auto found = board->peers.find(id);
        return found == board->peers.end() ? nullptr : found->second;
    }

    GatewayOptions options;
    asio::basic_socket_acceptor<tcp, Executor> acceptor;
    std::shared_ptr<Switchboard> board;
    bool accepting = false;

private:
    void admit(Socket socket) const {
        ErrorCode gone;
        const auto remote = socket.remote_endpoint(gone);
        if (gone) return;
        std::string address = addressForLimits(remote.address());
        const auto others = board->peersByAddress.find(address);
        if (board->peers.size() >= options.connections) {
            turnAway(socket, "503 Service Unavailable", "The server is full. Try again in a little while.");
        } else if (options.limitAddresses && others != board->peersByAddress.end() &&
                   others->second >= limits::kConnectionsOfAddress) {
            turnAway(socket, "429 Too Many Requests", "Your network has 512 connections to this server. Close some.");
        } else {
            std::ignore = socket.set_option(tcp::no_delay(true), gone);
            serve(board, std::move(address), std::move(socket));
        }
    }
};

Gateway::Gateway(asio::io_context& io, const GatewayOptions& options, Site site)
    : impl_(std::make_unique<Impl>(io, options, std::move(site))) {}

Gateway::~Gateway() = default;

void Gateway::start(Backend& backend) {
    impl_->board->backend = &backend;
    impl_->board->now = std::chrono::steady_clock::now();
    impl_->accept();
}

std::string Gateway::address() const {
    const auto endpoint = impl_->acceptor.local_endpoint();
    const std::string host = endpoint.address().to_string();
    return fmt::format("{}:{}", endpoint.address().is_v6() ? '[' + host + ']' : host, endpoint.port());
}

void Gateway::send(ConnectionId to, const proto::Reply& reply) {
    if (Peer* peer = impl_->peer(to)) peer->reply(reply);
}

void Gateway::send(std::span<const ConnectionId> to, const proto::Event& event) {
    if (to.empty()) return;
    std::string& text = impl_->board->scratch;
    text.clear();
    proto::encode(event, text);
    for (const ConnectionId id : to) {
        if (Peer* peer = impl_->peer(id)) peer->send(text);
    }
}

void Gateway::flush() {
    for (const ConnectionId id : impl_->board->unflushed) {
        if (Peer* peer = impl_->peer(id)) peer->flush();
    }
    impl_->board->unflushed.clear();
}

void Gateway::resume(ConnectionId connection) {
    if (Peer* peer = impl_->peer(connection)) peer->resume();
}

void Gateway::closeAll(CloseCode code) {
    flush();
    for (const auto& [id, peer] : impl_->board->peers) {
        peer->disown();
        peer->close(code);
    }
}

void Gateway::stopAccepting() {
    ErrorCode alreadyClosed;
    std::ignore = impl_->acceptor.close(alreadyClosed);
}

std::size_t Gateway::openSockets() const {
    return impl_->board->peers.size();
}

void Gateway::patrol(std::chrono::steady_clock::time_point now) {
    impl_->board->now = now;
    for (const auto& [id, peer] : impl_->board->peers) peer->patrol();
    if (!impl_->accepting && impl_->acceptor.is_open()) impl_->accept();
}

}  // namespace noughts::net
