// How the network layer is set up.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/embedded.hpp"
#include "proto/shared/server.hpp"
#include "server/net/addresses/ip.hpp"
#include "server/net/transport/certificate.hpp"

namespace noughts::net {

/// What the HTTP routes depend on. Origins are in the form that normalOrigin() gives.
struct SiteOptions {
    std::span<const EmbeddedFile> files;  ///< The browser client, which must outlive the gateway.
    std::vector<std::string> allowedOrigins;
    std::string publicOrigin;  ///< Empty, or such as `https://games.example`.
    std::string pathPrefix;    ///< Empty, or such as `/noughts`. Requests may come with or without it.
    std::vector<Network> metricsFrom;
    std::string name = "Noughts";
    bool isPrivate = false;

    /// The site's public address without a last slash, if it has one.
    [[nodiscard]] std::optional<std::string> publicUrl() const {
        return publicOrigin.empty() ? std::nullopt : std::optional(publicOrigin + pathPrefix);
    }
};

struct GatewayOptions {
    std::string host;
    std::uint16_t port = 0;
    std::size_t connections = 1000;  ///< The most that are open at once.
    std::size_t connectionsOfAddress = 1000;
    std::optional<int> rateScale;  ///< Multiplies the rates of an address. Without it they have no limit.
    proto::ServerInfo server;      ///< Sent in the `hello` event.
    std::vector<Network> trustedProxies;
    std::optional<Certificate> certificate;  ///< With one, all connections use TLS.
    std::vector<std::string> hostNames;      ///< The names from the settings, for isKnownHost().
    SiteOptions site;
};

}  // namespace noughts::net
