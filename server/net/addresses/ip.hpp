// IP addresses and ranges of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace noughts::net {

/// An IPv4 address is held in its IPv6 form, so that it is the same whichever kind of socket it came by.
struct IpAddress {
    std::array<unsigned char, 16> bytes{};

    [[nodiscard]] static std::optional<IpAddress> parse(std::string_view text);

    [[nodiscard]] bool isV4() const;
    [[nodiscard]] bool isLoopback() const;

    /// Loopback, or in a range for private networks.
    [[nodiscard]] bool isLocal() const;

    /// What limits and the log go by: an IPv4 address, or the /64 that one IPv6 customer gets.
    [[nodiscard]] std::string forLimits() const;

    bool operator==(const IpAddress&) const = default;
};

struct Network {
    IpAddress first;
    int bits = 128;

    /// An address, or a range such as 10.0.0.0/8.
    [[nodiscard]] static std::optional<Network> parse(std::string_view text);
};

[[nodiscard]] bool isAmong(const IpAddress& address, std::span<const Network> networks);

}  // namespace noughts::net
