#include "server/net/ports.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "lan/addresses.hpp"
#include "server/net/http/serializer.hpp"
#include "server/net/http/session.hpp"
#include "server/net/limits.hpp"
#include "server/net/transport/listener.hpp"

namespace noughts::net {

namespace {

/// `leeway` raises both limits. A trusted proxy's clients are counted later, when their requests name them.
std::optional<Overload> overloadFor(const SharedState& shared, const IpAddress& from, std::size_t leeway) {
    const GatewayOptions& options = shared.options;
    if (shared.connections.size() >= options.connections + leeway) return Overload::Server;
    if (isAmong(from, options.trustedProxies)) return std::nullopt;
    if (shared.connectionsFrom(limitKeyOf(from)) >= options.connectionsOfAddress + leeway) return Overload::Address;
    return std::nullopt;
}

/// Sends as much of the response as one write takes without waiting.
void refuseAtOnce(Socket& socket, const HttpResponse& response) {
    const std::string bytes = serializeHead(response, BodyEnd::ContentLength, false) + response.body;
    ErrorCode ignored;
    std::ignore = socket.non_blocking(true, ignored);
    socket.write_some(asio::buffer(bytes), ignored);
    std::ignore = socket.shutdown(Socket::shutdown_send, ignored);
}

void admit(const std::shared_ptr<SharedState>& shared, Socket socket) {
    ErrorCode gone;
    const IpAddress from = normalIp(socket.remote_endpoint(gone).address());
    if (gone) return;
    const bool usesTls = shared->options.certificate.has_value();
    const auto overload = overloadFor(*shared, from, 0);
    if (overload && (!usesTls || overloadFor(*shared, from, limits::kSecureRefusals))) {
        shared->noteRefusal(*overload, limitKeyOf(from));
        if (!usesTls) refuseAtOnce(socket, overloadResponse(*overload));
        return;
    }
    if (!overload) ++shared->traffic.accepted;
    std::ignore = socket.set_option(asio::ip::tcp::no_delay(true), gone);
    serveHttp(shared, from, std::move(socket), overload);
}

}  // namespace

Ports::Ports(EventLoop& loop, std::shared_ptr<SharedState> shared) : loop_(&loop), shared_(std::move(shared)) {
    const GatewayOptions& options = shared_->options;
    try {
        first_ = listenOn(options.host, options.port);
    } catch (const boost::system::system_error& error) {
        const std::string reason =
            error.code() == asio::error::address_in_use ? "the port is in use" : error.code().message();
        throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}; choose another address with --listen",
                                             options.host, options.port, reason));
    }
    ip_ = first_->endpoint().address();
    port_ = first_->endpoint().port();
}

Ports::TcpListener Ports::listenOn(const std::string& host, std::uint16_t port) const {
    using asio::ip::tcp;
    const tcp::endpoint endpoint = *tcp::resolver(*loop_).resolve(host, std::to_string(port)).begin();
    return std::make_shared<Listener<tcp>>(*loop_, endpoint,
                                           [shared = shared_](Socket socket) { admit(shared, std::move(socket)); });
}

void Ports::startAccepting() {
    first_->startAccepting();
}

void Ports::closeAll() {
    first_.reset();
    second_.reset();
}

Result<std::uint16_t, std::string> Ports::openSecond(std::uint16_t port) {
    try {
        second_ = listenOn("0.0.0.0", port);
    } catch (const boost::system::system_error& error) {
        return tl::unexpected(error.code().message());
    }
    second_->startAccepting();
    return second_->endpoint().port();
}

std::string Ports::urlOf(const std::string& host, std::uint16_t port) const {
    return fmt::format("{}://{}:{}", shared_->options.certificate ? "https" : "http",
                       host.find(':') != std::string::npos ? '[' + host + ']' : host, port);
}

std::string Ports::ownUrl() const {
    const std::string own = !ip_.is_unspecified() ? ip_.to_string() : ip_.is_v4() ? "127.0.0.1" : "::1";
    const auto& certificate = shared_->options.certificate;
    return urlOf(certificate ? certificate->hostFor(own) : own, port_);
}

std::vector<std::string> Ports::networkAddresses() const {
    if (!first_) return {};
    const auto bound = (second_ ? second_ : first_)->endpoint();
    if (normalIp(bound.address()).is_loopback()) return {};
    if (!bound.address().is_unspecified()) return {urlOf(bound.address().to_string(), bound.port())};
    std::vector<std::string> addresses;
    for (const auto& each : lan::networkAddresses()) addresses.push_back(urlOf(each.ip, bound.port()));
    return addresses;
}

}  // namespace noughts::net
