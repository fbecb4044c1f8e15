// Host names and origins, as requests and settings give them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace noughts::net {

/// The name or IP address in a Host header or an origin: in lower case, without a port or a last dot.
[[nodiscard]] std::string nameIn(std::string_view host);

/// Whether a Host header holds an IP address, `localhost`, this machine's name, or one of `names`, which are as
/// nameIn() gives them. Refusing other names prevents DNS rebinding.
[[nodiscard]] bool isKnownHost(std::string_view host, std::span<const std::string> names);

/// Whether a Host header names loopback. A proxied or rebound request names another host.
[[nodiscard]] bool namesThisComputer(std::string_view host);

/// Whether a host, with or without a port, can stand in a header or a link as it is.
[[nodiscard]] bool isPlainHost(std::string_view host);

/// An origin as browsers send it, from an address as people paste it. Empty if it is no http or https address.
[[nodiscard]] std::optional<std::string> normalOrigin(std::string_view address);

/// The parts of a request's target that is a whole address.
struct AbsoluteTarget {
    bool secure = false;
    std::string host;
    std::string target;  ///< The path and the query.
};

/// Empty if the target is no http or https address, or has a user's name in it.
[[nodiscard]] std::optional<AbsoluteTarget> splitTarget(std::string_view target);

}  // namespace noughts::net
