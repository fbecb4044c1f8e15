// Which addresses the server may send pushes to. Players choose these addresses, so anything unusual is refused.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace noughts::push {

inline constexpr std::size_t kLongestEndpoint = 2048;

/// An https address, taken apart.
struct Endpoint {
    std::string host;  ///< In lower case.
    std::uint16_t port = 443;
    std::string target;  ///< The path and the query. Empty for an origin.

    /// The host, with the port unless that is 443.
    [[nodiscard]] std::string authority() const;
    [[nodiscard]] std::string origin() const { return "https://" + authority(); }
};

/// Takes only `https://HOST[:PORT][/PATH]` in visible ASCII, with no user, fragment or IPv6 address.
[[nodiscard]] std::optional<Endpoint> parseEndpoint(std::string_view url);

/// A push service, or with `hasSubdomains` all that are below a domain.
struct Service {
    std::string host;
    std::uint16_t port = 443;
    bool hasSubdomains = false;
};

/// Takes `HOST` or `*.DOMAIN`, with or without `https://`, a port and a last slash.
[[nodiscard]] std::optional<Service> parseService(std::string_view text);

/// The endpoint, if it is at one of the `chosen` services. With none chosen, those of Google, Mozilla, Apple and
/// Microsoft are allowed.
[[nodiscard]] std::optional<Endpoint> allowedEndpoint(std::string_view url, std::span<const Service> chosen);

}  // namespace noughts::push
