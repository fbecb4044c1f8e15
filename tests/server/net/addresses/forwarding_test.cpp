#include "server/net/addresses/forwarding.hpp"

#include <array>

#include <gtest/gtest.h>

namespace noughts::net {
namespace {

Visitor through(std::string_view peer, ProxyHeaders headers) {
    const std::array trusted{parseNetwork("10.1.0.0/17").value(), parseNetwork("::1").value()};
    headers.any = true;
    return visitorOf(parseIp(peer).value(), headers, trusted);
}

std::string clientOf(const ProxyHeaders& headers, std::string_view peer = "10.1.0.1") {
    const Visitor visitor = through(peer, headers);
    return (visitor.way == Visitor::Way::Unknown ? "behind " : "") + limitKeyOf(visitor.address);
}

TEST(Forwarding, OnlyAListedProxyIsBelieved) {
    const ProxyHeaders headers{.forwardedFor = "192.0.2.7", .forwardedProto = "HTTPS"};
    for (const auto* proxy : {"10.1.127.255", "::ffff:10.1.0.1", "::1"}) {
        EXPECT_EQ(clientOf(headers, proxy), "192.0.2.7");
        EXPECT_TRUE(through(proxy, headers).secure);
    }
    EXPECT_EQ(clientOf(headers, "10.1.128.0"), "behind 10.1.128.0");
    EXPECT_TRUE(through("127.0.0.1", headers).secure) << "previews behind a proxy that is not listed keep their scheme";
    EXPECT_FALSE(through("127.0.0.1", {.forwardedFor = "192.0.2.7", .forwardedProto = "http"}).secure);
}

TEST(Forwarding, TheClientIsTheRightmostHopThatIsNoProxy) {
    EXPECT_EQ(clientOf({.forwardedFor = "127.0.0.1, 192.0.2.7:4711,10.1.0.2"}), "192.0.2.7");
    EXPECT_EQ(clientOf({.forwardedFor = "10.1.0.3, 10.1.0.2"}), "10.1.0.3");
    EXPECT_EQ(clientOf({.forwardedFor = "2001:db8:0:1:2:3:4:5"}), "2001:db8:0:1::/64");
    EXPECT_EQ(clientOf({.forwardedFor = "192.0.2.7, unknown"}), "behind 10.1.0.1");
    EXPECT_EQ(clientOf({.forwardedProto = "https"}), "behind 10.1.0.1");
}

TEST(Forwarding, TheStandardHeaderIsReadWithItsQuotes) {
    const ProxyHeaders headers{.forwarded = R"(for=192.0.2.1, For="[2001:db8::17]:4711";proto=https, for=10.1.0.2)"};
    EXPECT_EQ(clientOf(headers), "2001:db8::/64");
    EXPECT_TRUE(through("::1", headers).secure);
    EXPECT_EQ(clientOf({.forwarded = R"(for="192.0.2.1, for=192.0.2.7)"}), "192.0.2.7");
    EXPECT_EQ(clientOf({.forwarded = R"(for=192.0.2.7;host="a,for=192.0.2.1;b")"}), "192.0.2.7");
    EXPECT_EQ(clientOf({.forwarded = "for=_hidden"}), "behind 10.1.0.1");
}

TEST(Forwarding, TwoHeadersCountOnlyIfTheyAgree) {
    EXPECT_EQ(clientOf({.forwardedFor = "192.0.2.7", .forwarded = "for=192.0.2.7"}), "192.0.2.7");
    EXPECT_EQ(clientOf({.forwardedFor = "192.0.2.7", .forwarded = "for=192.0.2.8"}), "behind 10.1.0.1");
}

TEST(Networks, ARangeHoldsOnlyAddressesOfItsOwnKind) {
    const auto holds = [](std::string_view range, std::string_view address) {
        return isAmong(parseIp(address).value(), std::array{parseNetwork(range).value()});
    };
    EXPECT_TRUE(holds("0.0.0.0/0", "192.0.2.7"));
    EXPECT_TRUE(holds("192.0.2.200/24", "192.0.2.7"));
    EXPECT_FALSE(holds("0.0.0.0/0", "2001:db8::1"));
    EXPECT_FALSE(holds("::/0", "192.0.2.7"));
    for (const auto* bad : {"", "proxy", "10.0.0", "10.0.0.0/", "10.0.0.0/-1", "10.0.0.0/33", "::/129",
                            "10.0.0.0/4294967304", "fe80::1%eth0"}) {
        EXPECT_FALSE(parseNetwork(bad)) << bad;
    }
    EXPECT_FALSE(parseNetwork(std::string_view("::1\0x", 5)));
}

}  // namespace
}  // namespace noughts::net
