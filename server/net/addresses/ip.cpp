#include "server/net/networks.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

namespace noughts::net {

namespace {

constexpr int kBitsBeforeV4 = 96;
constexpr IpAddress kFirstV4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 0, 0, 0, 0}};
constexpr IpAddress kLoopbackV6{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

IpAddress firstBits(IpAddress address, int bits) {
    for (auto& byte : address.bytes) {
        byte &= 0xff00U >> std::clamp(bits, 0, 8);
        bits -= 8;
    }
    return address;
}

}  // namespace

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    if (text.find('\0') != std::string_view::npos) return std::nullopt;
    const std::string terminated(text);
    IpAddress address = kFirstV4;
    const bool read = ::inet_pton(AF_INET, terminated.c_str(), &address.bytes[kBitsBeforeV4 / 8]) == 1 ||
                      ::inet_pton(AF_INET6, terminated.c_str(), address.bytes.data()) == 1;
    return read ? std::optional(address) : std::nullopt;
}

bool IpAddress::isV4() const {
    return firstBits(*this, kBitsBeforeV4) == kFirstV4;
}

bool IpAddress::isLoopback() const {
    return isV4() ? bytes[kBitsBeforeV4 / 8] == 127 : *this == kLoopbackV6;
}

bool IpAddress::isLocal() const {
    static const std::array kPrivate{*Network::parse("10.0.0.0/8"), *Network::parse("172.16.0.0/12"),
                                     *Network::parse("192.168.0.0/16"), *Network::parse("fc00::/7")};
    return isLoopback() || isAmong(*this, kPrivate);
}

std::string IpAddress::forLimits() const {
    if (*this == kLoopbackV6) return "::1";
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (isV4()) return ::inet_ntop(AF_INET, &bytes[kBitsBeforeV4 / 8], text.data(), text.size());
    return ::inet_ntop(AF_INET6, firstBits(*this, 64).bytes.data(), text.data(), text.size()) + std::string("/64");
}

std::optional<Network> Network::parse(std::string_view text) {
    const auto slash = text.find('/');
    const auto address = IpAddress::parse(text.substr(0, slash));
    if (!address) return std::nullopt;
    if (slash == std::string_view::npos) return Network{*address};

    std::uint8_t length = 0;
    const auto [end, error] = std::from_chars(text.data() + slash + 1, text.data() + text.size(), length);
    const int bits = length + (text.find(':') == std::string_view::npos ? kBitsBeforeV4 : 0);
    if (error != std::errc{} || end != text.data() + text.size() || bits > 128) return std::nullopt;
    return Network{firstBits(*address, bits), bits};
}

bool isAmong(const IpAddress& address, std::span<const Network> networks) {
    return std::ranges::any_of(networks, [&](const Network& each) {
        return each.first.isV4() == address.isV4() && firstBits(address, each.bits) == each.first;
    });
}

}  // namespace noughts::net
