#include "server/net/addresses/ip.hpp"

#include <algorithm>
#include <array>

namespace noughts::net {

namespace ip = boost::asio::ip;

IpAddress normalIp(const IpAddress& address) {
    if (address.is_v4()) return address;
    const ip::address_v6 v6(address.to_v6().to_bytes());
    return v6.is_v4_mapped() ? IpAddress(ip::make_address_v4(ip::v4_mapped, v6)) : IpAddress(v6);
}

std::optional<IpAddress> parseIp(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    // Asio would ignore whatever follows a NUL or a %.
    if (text.find_first_of(std::string_view("%\0", 2)) != std::string_view::npos) return std::nullopt;
    boost::system::error_code error;
    const IpAddress address = ip::make_address(std::string(text), error);
    return error ? std::nullopt : std::optional(normalIp(address));
}

std::optional<Network> parseNetwork(std::string_view text) {
    const auto slash = std::min(text.find('/'), text.size());
    const auto address = parseIp(text.substr(0, slash));
    std::string bits(text.substr(slash));
    // Asio reads the length with atoi(), which wraps around for a long number.
    if (!address || bits.size() > std::string_view("/128").size()) return std::nullopt;
    if (bits.empty()) bits = address->is_v4() ? "/32" : "/128";
    boost::system::error_code error;
    const Network network = address->is_v4() ? Network(ip::make_network_v4(address->to_string() + bits, error))
                                             : Network(ip::make_network_v6(address->to_string() + bits, error));
    return error ? std::nullopt : std::optional(network);
}

bool isAmong(const IpAddress& address, std::span<const Network> networks) {
    return std::ranges::any_of(networks, [&](const Network& each) {
        if (const auto* v4 = std::get_if<ip::network_v4>(&each)) {
            return address.is_v4() && ip::network_v4(address.to_v4(), v4->prefix_length()).network() == v4->network();
        }
        const auto& v6 = std::get<ip::network_v6>(each);
        return address.is_v6() && ip::network_v6(address.to_v6(), v6.prefix_length()).network() == v6.network();
    });
}

bool isPrivateIp(const IpAddress& address) {
    static const std::array kPrivate{*parseNetwork("10.0.0.0/8"), *parseNetwork("172.16.0.0/12"),
                                     *parseNetwork("192.168.0.0/16"), *parseNetwork("fc00::/7")};
    return address.is_loopback() || isAmong(address, kPrivate);
}

std::string limitKeyOf(const IpAddress& address) {
    if (address.is_v4() || address.is_loopback()) return address.to_string();
    return ip::network_v6(address.to_v6(), 64).canonical().to_string();
}

}  // namespace noughts::net
