// Who is behind a request that may have come through proxies.
#pragma once

#include <span>
#include <string>

#include "server/net/addresses/ip.hpp"

namespace noughts::net {

/// The headers that proxies add. Several lines of one are joined by commas.
struct ProxyHeaders {
    std::string forwardedFor;
    std::string forwarded;
    std::string forwardedProto;
    bool any = false;  ///< Whether there is one of these, or another that only proxies send.
};

struct Visitor {
    enum class Way : std::uint8_t {
        Direct,
        Forwarded,  ///< Trusted proxies name the client.
        Unknown,    ///< A proxy is in between, and `address` is the proxy's.
    };

    IpAddress address;
    Way way = Way::Direct;
    bool secure = false;  ///< Whether the page's address starts with https.
};

/// The client is the rightmost hop that is no trusted proxy, because a client can forge the hops left of it.
[[nodiscard]] Visitor visitorOf(const IpAddress& peer, const ProxyHeaders& headers, std::span<const Network> trusted);

}  // namespace noughts::net
