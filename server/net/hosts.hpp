// Host names and origins, as requests and settings give them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace noughts::net {

/// In ASCII lower case.
[[nodiscard]] std::string lowered(std::string_view text);

/// Whether a Host header names loopback. A proxy's visitor, or a stranger's name that resolves to it, gives another.
[[nodiscard]] bool namesThisComputer(std::string_view host);

/// Whether a host, with or without a port, can stand in a header or a link as it is.
[[nodiscard]] bool isPlainHost(std::string_view host);

/// An origin as browsers send it, from an address as people paste it. Empty if it is no http or https address.
[[nodiscard]] std::optional<std::string> normalOrigin(std::string_view address);

}  // namespace noughts::net
