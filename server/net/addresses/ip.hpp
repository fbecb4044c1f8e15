// IP addresses and ranges of them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>

namespace noughts::net {

using IpAddress = boost::asio::ip::address;
using Network = std::variant<boost::asio::ip::network_v4, boost::asio::ip::network_v6>;

/// Turns an IPv4-mapped address into IPv4 and drops an IPv6 zone, so that a client has one address on any socket.
[[nodiscard]] IpAddress normalIp(const IpAddress& address);

/// Reads an address, which may stand in brackets.
[[nodiscard]] std::optional<IpAddress> parseIp(std::string_view text);

/// Reads one address, or a range such as 10.0.0.0/8.
[[nodiscard]] std::optional<Network> parseNetwork(std::string_view text);

[[nodiscard]] bool isAmong(const IpAddress& address, std::span<const Network> networks);

/// Whether it is loopback, or in a range for private networks.
[[nodiscard]] bool isPrivateIp(const IpAddress& address);

/// How limits and the log name a client: by its IPv4 address, or by the /64 that one IPv6 customer gets.
[[nodiscard]] std::string limitKeyOf(const IpAddress& address);

}  // namespace noughts::net
