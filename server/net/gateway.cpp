#include "server/net/gateway.hpp"

#include <array>
#include <stdexcept>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "lan/addresses.hpp"
#include "server/net/chores.hpp"
#include "server/net/http_date.hpp"
#include "server/net/limits.hpp"
#include "server/net/peer.hpp"

namespace noughts::net {

namespace {

using asio::ip::tcp;

IpAddress ipOf(const asio::ip::address& address) {
    return {(address.is_v4() ? make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes()};
}

/// Says why, as far as one write that does not wait can, and hangs up.
void sendAway(Socket& socket, const HttpResponse& refusal) {
    const auto response = fmt::format(
        "HTTP/1.1 {} {}\r\nDate: {}\r\nConnection: close\r\nRetry-After: 10\r\nContent-Length: {}\r\n\r\n{}",
        refusal.status, refusal.status == 429 ? "Too Many Requests" : "Service Unavailable", httpDate(),
        refusal.body.size(), refusal.body);
    ErrorCode ignored;
    std::ignore = socket.non_blocking(true, ignored);
    socket.write_some(asio::buffer(response), ignored);
    std::ignore = socket.shutdown(Socket::shutdown_send, ignored);
}

std::string authorityOf(const std::string& host, std::uint16_t port) {
    return fmt::format("{}:{}", host.find(':') != std::string::npos ? '[' + host + ']' : host, port);
}

/// A port that is listened on.
struct Door {
    asio::basic_socket_acceptor<tcp, Executor> acceptor;
    bool accepting = false;

    void open(const tcp::endpoint& endpoint) {
        acceptor.open(endpoint.protocol());
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        acceptor.bind(endpoint);
        acceptor.listen();
    }

    void close() {
        ErrorCode alreadyClosed;
        std::ignore = acceptor.close(alreadyClosed);
    }
};

/// So many recipients of an event do not wait for the rest. A game's players come first.
constexpr std::size_t kToldAtOnce = 8;

/// The ids of connections from other machines start here.
constexpr std::uint64_t kRemoteIds = std::uint64_t{1} << 48U;

/// The hello holds the date, so each patrol writes it again.
void writeHello(Switchboard& board, const proto::ServerInfo& server) {
    const auto date = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    board.hello.clear();
    proto::encode(proto::Hello{.server = server, .now = date}, board.hello);
}

}  // namespace

class Gateway::Impl {
public:
    Impl(asio::io_context& io, GatewayOptions chosen, Site site)
        : premises(std::make_shared<Premises>(Premises{std::move(chosen)})),
          options(premises->options),
          front{decltype(Door::acceptor)(io.get_executor())},
          side{decltype(Door::acceptor)(io.get_executor())},
          remote(std::make_shared<Switchboard>(Switchboard{.premises = premises, .site = site, .lastId = kRemoteIds})),
          local(std::make_shared<Switchboard>(Switchboard{.premises = premises, .site = std::move(site)})) {
        try {
            front.open(*tcp::resolver(io).resolve(options.host, std::to_string(options.port)).begin());
        } catch (const boost::system::system_error& error) {
            const std::string reason =
                error.code() == asio::error::address_in_use ? "the port is in use" : error.code().message();
            throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}; choose another address with --listen",
                                                 options.host, options.port, reason));
        }
    }

    void accept(Door& door) {
        door.accepting = true;
        door.acceptor.async_accept([this, &door](ErrorCode error, Socket socket) {
            if (error == asio::error::operation_aborted || !door.acceptor.is_open()) return;
            if (error) {
                // Mostly for want of descriptors. The next patrol tries again.
                spdlog::warn(fmt::format("cannot accept a connection: {}", error.message()));
                door.accepting = false;
                return;
            }
            admit(std::move(socket));
            whenFree(door.acceptor.get_executor(), Chore::Admitting, [this, &door] { accept(door); });
        });
    }

    [[nodiscard]] std::array<Switchboard*, 2> boards() const { return {local.get(), remote.get()}; }
    [[nodiscard]] std::size_t openSockets() const { return local->peers.size() + remote->peers.size(); }

    [[nodiscard]] Peer* peer(ConnectionId id) const {
        const auto number = static_cast<std::uint64_t>(id);
        const auto& peers = (number > sentAwayUpTo ? remote : local)->peers;
        const auto found = peers.find(id);
        return found == peers.end() ? nullptr : found->second;
    }

    std::shared_ptr<Premises> premises;
    GatewayOptions& options;
    Door front;
    Door side;  ///< Open between openToNetwork() and closeToNetwork().

    /// Connections from other machines and from loopback are kept apart: they are told and sent away differently.
    std::shared_ptr<Switchboard> remote;
    std::shared_ptr<Switchboard> local;
    std::uint64_t sentAwayUpTo = kRemoteIds;  ///< Remote connections up to this id get no more messages.

private:
    /// `leeway` raises both limits. A trusted proxy's clients are counted when their requests name them.
    [[nodiscard]] std::optional<Crowding> crowding(const Switchboard& board, const IpAddress& from,
                                                   std::size_t leeway) const {
        if (openSockets() >= options.connections + leeway) return Crowding::Full;
        if (isAmong(from, options.trustedProxies)) return std::nullopt;
        if (board.peersFrom(from.forLimits()) >= options.connectionsOfAddress + leeway) return Crowding::Address;
        return std::nullopt;
    }

    void admit(Socket socket) const {
        ErrorCode gone;
        const IpAddress from = ipOf(socket.remote_endpoint(gone).address());
        if (gone) return;
        const auto& board = from.isLoopback() ? local : remote;
        const auto refusal = crowding(*board, from, 0);
        if (refusal && (!options.certificate || crowding(*board, from, limits::kSecureRefusals))) {
            const HttpResponse answer = premises->turnAway(*refusal, from.forLimits(), board->now);
            if (!options.certificate) sendAway(socket, answer);
            return;
        }
        if (!refusal) ++premises->traffic.accepted;
        std::ignore = socket.set_option(tcp::no_delay(true), gone);
        serve(board, from, std::move(socket), refusal);
    }
};

Gateway::Gateway(asio::io_context& io, const GatewayOptions& options, Site site)
    : impl_(std::make_unique<Impl>(io, options, std::move(site))) {
    impl_->local->site.revealAddresses([this] { return networkAddresses(); });
}

Gateway::~Gateway() = default;

void Gateway::nameDatabase(std::string id) {
    impl_->premises->options.server.database = std::move(id);
}

void Gateway::start(Backend& backend) {
    for (Switchboard* board : impl_->boards()) {
        board->backend = &backend;
        writeHello(*board, impl_->options.server);
        board->now = std::chrono::steady_clock::now();
    }
    impl_->accept(impl_->front);
}

const GatewayOptions& Gateway::options() const {
    return impl_->options;
}

const Traffic& Gateway::traffic() const {
    return impl_->premises->traffic;
}

void Gateway::renew(Certificate certificate) {
    impl_->options.certificate = std::move(certificate);
}

std::string Gateway::scheme() const {
    return options().certificate ? "https" : "http";
}

std::string Gateway::ownAddress() const {
    const auto bound = impl_->front.acceptor.local_endpoint().address();
    const std::string ip = !bound.is_unspecified() ? bound.to_string() : bound.is_v4() ? "127.0.0.1" : "::1";
    return scheme() + "://" + authorityOf(options().certificate ? options().certificate->hostFor(ip) : ip, port());
}

std::string Gateway::address() const {
    return authorityOf(impl_->front.acceptor.local_endpoint().address().to_string(), port());
}

std::uint16_t Gateway::port() const {
    return impl_->front.acceptor.local_endpoint().port();
}

std::vector<std::string> Gateway::networkAddresses() const {
    ErrorCode closed;
    const auto bound = (impl_->side.acceptor.is_open() ? impl_->side : impl_->front).acceptor.local_endpoint(closed);
    if (closed || ipOf(bound.address()).isLoopback()) return {};
    const auto link = [&](const std::string& ip) { return scheme() + "://" + authorityOf(ip, bound.port()); };
    if (!bound.address().is_unspecified()) return {link(bound.address().to_string())};
    std::vector<std::string> addresses;
    for (const auto& each : lan::networkAddresses()) addresses.push_back(link(each.ip));
    return addresses;
}

Result<std::uint16_t, std::string> Gateway::openToNetwork(std::uint16_t port) {
    try {
        impl_->side.open({tcp::v4(), port});
    } catch (const boost::system::system_error& error) {
        impl_->side.close();
        return tl::unexpected(error.code().message());
    }
    impl_->accept(impl_->side);
    return impl_->side.acceptor.local_endpoint().port();
}

void Gateway::closeToNetwork() {
    impl_->side.close();
    flush();
    impl_->sentAwayUpTo = impl_->remote->lastId;
    for (const auto& [id, peer] : impl_->remote->peers) peer->close(CloseCode::GoingAway);
}

void Gateway::send(ConnectionId to, const proto::Reply& reply) {
    if (Peer* peer = impl_->peer(to)) peer->reply(reply);
}

void Gateway::send(std::span<const ConnectionId> to, const proto::Event& event) {
    if (to.empty()) return;
    std::string& text = impl_->local->scratch;
    text.clear();
    proto::encode(event, text);
    for (const ConnectionId id : to.first(std::min(to.size(), kToldAtOnce))) {
        if (Peer* peer = impl_->peer(id)) peer->send(text);
    }
    if (to.size() <= kToldAtOnce) return;
    const auto shared = std::make_shared<const std::string>(text);
    for (const ConnectionId id : to.subspan(kToldAtOnce)) {
        if (Peer* peer = impl_->peer(id)) peer->sendWhenFree(shared);
    }
}

void Gateway::sendToAll(const proto::Event& event) {
    std::string text;
    proto::encode(event, text);
    const auto shared = std::make_shared<const std::string>(std::move(text));
    for (const Switchboard* board : impl_->boards()) {
        for (const auto& [id, peer] : board->peers) {
            if (peer->isKnown()) peer->sendWhenFree(shared);
        }
    }
}

void Gateway::measure(ConnectionId connection) {
    if (Peer* peer = impl_->peer(connection)) peer->measure();
}

void Gateway::flush() {
    for (Switchboard* board : impl_->boards()) {
        for (const ConnectionId id : board->unflushed) {
            if (Peer* peer = impl_->peer(id)) peer->flush();
        }
        board->unflushed.clear();
    }
}

void Gateway::resume(ConnectionId connection) {
    if (Peer* peer = impl_->peer(connection)) peer->resume();
}

void Gateway::closeAll(CloseCode code) {
    flush();
    for (const Switchboard* board : impl_->boards()) {
        for (const auto& [id, peer] : board->peers) {
            peer->disown();
            peer->close(code);
        }
    }
}

void Gateway::stopAccepting() {
    impl_->front.close();
    impl_->side.close();
}

std::size_t Gateway::openSockets() const {
    return impl_->openSockets();
}

void Gateway::patrol(std::chrono::steady_clock::time_point now) {
    for (Switchboard* board : impl_->boards()) {
        board->now = now;
        writeHello(*board, impl_->options.server);
        for (const auto& [id, peer] : board->peers) peer->patrol();
    }
    impl_->premises->forgetIdle(now);
    for (Door* door : {&impl_->front, &impl_->side}) {
        if (!door->accepting && door->acceptor.is_open()) impl_->accept(*door);
    }
}

}  // namespace noughts::net
