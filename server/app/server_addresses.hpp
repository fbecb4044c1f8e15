// Telling people where the server is.
#pragma once

#include <memory>

#include "lan/announcer.hpp"
#include "server/app/settings/options.hpp"
#include "server/net/gateway.hpp"

namespace noughts::app {

/// Prints where the server listens and, if that is on the network, what other devices open.
void printAddresses(const net::Gateway& gateway, const Options& options);

/// Prints the link that makes the first admin.
void printSetupLink(const net::Gateway& gateway, const Options& options, const std::string& code);

/// What is announced of a gateway that listens on `port`.
[[nodiscard]] lan::Service serviceOf(const net::Gateway& gateway, std::uint16_t port);

/// Announces the server to nearby desktops for as long as the result lives, and logs how that goes.
/// Throws std::runtime_error if the gateway listens where they could not reach it.
[[nodiscard]] std::unique_ptr<lan::Announcer> announce(const net::Gateway& gateway);

}  // namespace noughts::app
