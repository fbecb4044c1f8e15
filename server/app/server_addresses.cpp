#include "server/app/server_addresses.hpp"

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include <spdlog/spdlog.h>

#include "lan/addresses.hpp"
#include "lan/qr.hpp"
#include "server/core/accounts/limits.hpp"

namespace noughts::app {

namespace {

void logAnnouncement(const std::optional<std::string>& name) {
    if (name) {
        spdlog::info(fmt::format("announced to nearby desktops as \"{}\"", *name));
    } else {
        spdlog::warn("nearby desktops will not list this server until avahi-daemon runs; its address works without");
    }
}

}  // namespace

void printAddresses(const net::Gateway& gateway, const Options& options) {
    std::cout << "listening on " << gateway.ports().boundUrl() << '\n';
    const bool isPublic = options.site.publicUrl().has_value();
    const auto addresses = isPublic ? std::vector{*options.site.publicUrl()} : gateway.ports().networkAddresses();
    for (const auto& address : addresses) {
        std::cout << (isPublic ? "players open " : "players on your network open ") << address << '\n';
    }
    if (options.lan && addresses.empty()) {
        std::cout << "this computer is on no network, so no other device can join yet\n";
    } else if (const auto code = options.lan ? lan::qrCode(addresses.front()) : std::nullopt) {
        std::cout << "or point a phone's camera at this code for " << addresses.front() << '\n' << forTerminal(*code);
    }
    std::cout.flush();
}

void printSetupLink(const net::Gateway& gateway, const Options& options, const std::string& code) {
    const bool isPublic = options.site.publicUrl().has_value();
    std::cout << "to become this server's admin within " << core::limits::kSetupCodeLife.count() << " minutes, open "
              << (isPublic ? options.site.publicOrigin : gateway.ports().ownUrl()) << options.site.pathPrefix
              << "/setup#" << code << '\n';
    if (!isPublic && !options.lan && !gateway.ports().networkAddresses().empty()) {
        std::cout << "from another computer, put the server's address in that link; --public-url does it for you\n";
    }
    std::cout.flush();
}

lan::Service serviceOf(const net::Gateway& gateway, std::uint16_t port) {
    const std::string& name = gateway.options().server.name;
    return {port, name == proto::ServerInfo().name ? "" : name, gateway.options().certificate.has_value()};
}

std::unique_ptr<lan::Announcer> announce(const net::Gateway& gateway) {
    const std::string host = gateway.ports().ip().to_string();
    std::optional<int> interface;
    if (!gateway.ports().ip().is_unspecified()) {
        const auto addresses = lan::networkAddresses();
        const auto own = std::ranges::find(addresses, host, &lan::NetworkAddress::ip);
        if (own == addresses.end()) {
            throw std::runtime_error("--lan needs an IPv4 address on a network, which " + host +
                                     " is not; give --listen a port alone");
        }
        interface = own->interface;
    }
    return std::make_unique<lan::Announcer>(serviceOf(gateway, gateway.ports().port()), interface, logAnnouncement);
}

}  // namespace noughts::app
