#include <gtest/gtest.h>

#include "server/push/message.hpp"

namespace noughts::push {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kExampleKey =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
constexpr std::string_view kExampleAuth = "BTBZMqHH6r4Tts7J_aSIgg";

TEST(PushMessage, ReproducesTheExampleOfRfc8291) {
    const KeyPair sender(fromBase64("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw").value());
    EXPECT_EQ(toBase64(sender.publicKey()),
              "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8");
    EXPECT_EQ(
        toBase64(encrypt("When I grow up, I want to be a watermelon", parseKeys(kExampleKey, kExampleAuth).value(),
                         sender, fromBase64("DGv6ra1nlYgDCS1FRnbzlw").value())),
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK"
        "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
}

TEST(PushMessage, TakesOnlyAPointOnTheCurveAndSixteenSecretBytes) {
    const std::string key(kExampleKey);
    EXPECT_TRUE(parseKeys(key + "=", std::string(kExampleAuth) + "=="));
    std::string offTheCurve = fromBase64(key).value();
    ++offTheCurve.back();
    for (const std::string& bad : {toBase64(offTheCurve), toBase64('\4' + std::string(64, '\0')), key.substr(0, 44),
                                   key + " ", std::string("AA"), std::string()}) {
        EXPECT_FALSE(parseKeys(bad, kExampleAuth)) << bad;
    }
    EXPECT_FALSE(parseKeys(key, kExampleAuth.substr(0, 20)));
}

TEST(PushMessage, ReadsRetryAfterAsSecondsOrADate) {
    const std::chrono::sys_seconds now(784'111'777s);  // 6 November 1994, 08:49:37
    EXPECT_EQ(parseRetryAfter("120", now), 120s);
    EXPECT_EQ(parseRetryAfter("Sun, 06 Nov 1994 08:50:00 GMT", now), 23s);
    for (const char* none : {"Sun, 06 Nov 1994 08:00:00 GMT", "", "-5", "soon", "1.5"}) {
        EXPECT_EQ(parseRetryAfter(none, now), 0s) << none;
    }
}

TEST(PushServices, AllowsThoseOfTheBrowsers) {
    for (const char* url : {"https://fcm.googleapis.com/fcm/send/a:b", "https://FCM.googleapis.com:443/wp/a",
                            "https://updates.push.services.mozilla.com/wpush/v2/a", "https://web.push.apple.com/a",
                            "https://wns2-par02p.notify.windows.com/w/?token=a%2b"}) {
        EXPECT_TRUE(allowedEndpoint(url, {})) << url;
    }
    const Endpoint endpoint = allowedEndpoint("https://Web.push.apple.com:443/A?b", {}).value();
    EXPECT_EQ(endpoint.origin(), "https://web.push.apple.com");
    EXPECT_EQ(endpoint.target, "/A?b");
}

TEST(PushServices, RefusesEveryOtherAddress) {
    for (const char* url : {"",
                            "http://fcm.googleapis.com/a",
                            "https://fcm.googleapis.com:8443/a",
                            "https://fcm.googleapis.com:65979/a",
                            "https://fcm.googleapis.com:/a",
                            "https://fcm.googleapis.com",
                            "https://storage.googleapis.com/a",
                            "https://a.fcm.googleapis.com/a",
                            "https://fcm.googleapis.com.example/a",
                            "https://notpush.apple.com/a",
                            "https://.push.apple.com/a",
                            "https://fcm.googleapis.com@example.org/a",
                            "https://fcm.googleapis.com:443@example.org/a",
                            "https://example.org\\.push.apple.com/a",
                            "https://example.org?.push.apple.com/a",
                            "https://example.org#.push.apple.com/a",
                            "https://fcm.googleapis.com/a\r\nHost: b",
                            "https://fcm.googleapis.com/a b",
                            "https://127.0.0.1/a",
                            "https://[::1]/a"}) {
        EXPECT_FALSE(allowedEndpoint(url, {})) << url;
    }
    EXPECT_FALSE(allowedEndpoint("https://fcm.googleapis.com/" + std::string(kLongestEndpoint, 'a'), {}));
}

TEST(PushServices, AHostsListReplacesTheUsualOne) {
    const std::vector chosen{parseService("https://Push.example:8443/").value(), parseService("*.b.example").value()};
    EXPECT_TRUE(allowedEndpoint("https://push.example:8443/a", chosen));
    EXPECT_TRUE(allowedEndpoint("https://a.b.example/a", chosen));
    for (const char* url : {"https://push.example/a", "https://b.example/a", "https://fcm.googleapis.com/a"}) {
        EXPECT_FALSE(allowedEndpoint(url, chosen)) << url;
    }
    for (const char* text : {"", "*", "*.", "http://push.example", "push.example/path", "push.example:0"}) {
        EXPECT_FALSE(parseService(text)) << text;
    }
}

}  // namespace
}  // namespace noughts::push
