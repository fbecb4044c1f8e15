#pragma once

#include <optional>
#include <string_view>

#include "server/net/addresses/forwarding.hpp"

namespace noughts::net {

/// The parts of an HTTP request that decide its response.
struct HttpRequest {
    std::string_view method;
    std::string_view target;
    std::string_view host;
    std::optional<std::string_view> origin;
    std::string_view acceptEncoding;
    std::string_view authorization;
    bool upgrade = false;
    Visitor visitor;
    bool looksRelayed = false;  ///< Whether it has the form of a proxy's request, whatever its headers say.
    std::string_view cookies;
    std::string_view guestToken;
};

}  // namespace noughts::net
