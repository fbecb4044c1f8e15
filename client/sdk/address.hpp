// Where a server is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/basics.hpp"

namespace noughts::sdk {

/// A server's WebSocket. The default is that of a server started on this machine with no flags.
struct Address {
    bool tls = false;
    std::string host = "127.0.0.1";  ///< A name or an IP address, without brackets.
    std::uint16_t port = 8080;
    std::string path = "/ws";

    /// The host, and the port unless it is the usual one: `games.example`, `[::1]:8080`.
    [[nodiscard]] std::string authority() const;

    /// The one spelling of this address: `wss://games.example/ws`.
    [[nodiscard]] std::string url() const;

    /// What a browser opens, without a last slash: `https://games.example`.
    [[nodiscard]] std::string site() const;
};

/// Reads an address as people paste it, or gives a sentence that says what is wrong.
///
/// It may have a scheme (http, https, ws or wss), a port and a path prefix, with or without `/ws`. A query or a
/// fragment is dropped. With no scheme, TLS is used on port 443, and for a domain name that has no port.
[[nodiscard]] Result<Address, std::string> parseAddress(std::string_view text);

}  // namespace noughts::sdk
