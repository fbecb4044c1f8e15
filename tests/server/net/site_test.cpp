#include "server/net/site.hpp"

#include <array>

#include <gmock/gmock.h>

namespace noughts::net {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::array<EmbeddedFile, 4> kFiles{{{"index.html", R"(<base href="./">)"},
                                              {"assets/app-1.js", "plain"},
                                              {"assets/app-1.js.br", "brotli"},
                                              {"assets/app-1.js.gz", "gzip"}}};

Routed route(HttpRequest request) {
    if (request.method.empty()) request.method = "GET";
    return Site(kFiles, {"https://friend.example"}).route(request, true);
}

HttpResponse get(const HttpRequest& request) {
    return std::get<HttpResponse>(route(request));
}

std::string header(const HttpResponse& response, std::string_view name) {
    for (const auto& [key, value] : response.headers) {
        if (key == name) return value;
    }
    return "none";
}

bool mayConnect(std::string_view origin, std::string_view host) {
    return std::holds_alternative<Upgrade>(route({.target = "/ws", .host = host, .origin = origin, .upgrade = true}));
}

TEST(Site, EveryPageFindsTheRootByARelativeBase) {
    EXPECT_EQ(get({.target = "/?from=a/b"}).body, R"(<base href="./">)");
    EXPECT_EQ(get({.target = "/account"}).body, R"(<base href="./">)");
    EXPECT_EQ(get({.target = "/game/a%2Fb"}).body, R"(<base href="./../">)");
    EXPECT_EQ(get({.target = "/game/abc/"}).body, R"(<base href="./../../">)");
}

TEST(Site, ThePolicyAllowsNothingInlineAndTakesNoTextFromTheRequest) {
    const auto policy = header(get({.target = "/", .host = "games.example:8080"}), "Content-Security-Policy");
    EXPECT_THAT(policy, HasSubstr("default-src 'none'; script-src 'self';"));
    EXPECT_THAT(policy, HasSubstr("connect-src 'self' ws://games.example:8080 wss://games.example:8080;"));
    EXPECT_THAT(policy, Not(HasSubstr("unsafe")));
    EXPECT_THAT(header(get({.target = "/", .host = "a; script-src *"}), "Content-Security-Policy"),
                Not(HasSubstr("*")));
}

TEST(Site, AnAssetComesInTheBestEncodingThatIsAccepted) {
    const auto bodyFor = [](std::string_view accepted) {
        return get({.target = "/assets/app-1.js", .acceptEncoding = accepted}).body;
    };
    EXPECT_EQ(bodyFor(""), "plain");
    EXPECT_EQ(bodyFor("gzip, deflate"), "gzip");
    EXPECT_EQ(bodyFor("gzip, BR;q=0.5"), "brotli");
    EXPECT_EQ(bodyFor("gzip, br; q=0.0"), "gzip");
}

TEST(Site, RefusesWhatItDoesNotHaveWithSecurityHeadersAllTheSame) {
    for (const auto* target : {"/assets/../index.html", "/assets/%2e%2e%2findex.html", "/assets/app-1.js.br", "/assets",
                               "/favicon.ico", "/api", "/api/nothing"}) {
        const auto response = get({.target = target});
        EXPECT_EQ(response.status, 404) << target;
        EXPECT_EQ(header(response, "X-Content-Type-Options"), "nosniff");
    }
    EXPECT_EQ(get({.target = "/%zz"}).status, 400);
    EXPECT_EQ(get({.method = "POST", .target = "/"}).status, 405);
    EXPECT_EQ(get({.target = "/ws"}).status, 426);
    EXPECT_EQ(get({.target = "/other", .upgrade = true}).status, 404);
}

TEST(Site, AnApiRouteBecomesARequestWhoseFieldsAreDecodedAndChecked) {
    const auto asked = [](std::string_view target) {
        return std::get<proto::Decoded>(route({.target = target})).request;
    };
    const auto board = std::get<proto::LeaderboardGet>(
        asked("/api/leaderboard?board=points&limit=7&around=Al+%D0%96&search=").value());
    EXPECT_EQ(board.limit, 7);
    EXPECT_EQ(board.around, "Al Ж");
    EXPECT_EQ(std::get<proto::UserGames>(asked("/api/users/42/games?name=Bea&type=auth.guest").value()).name, "42");
    EXPECT_THAT(asked("/api/leaderboard?board=points&limit=7x").error().message, HasSubstr("limit"));
    EXPECT_THAT(asked("/api/leaderboard?board=points&around=a&search=b").error().message, HasSubstr("only one"));
}

TEST(Site, AnOriginMustBeTheHostOrAllowed) {
    EXPECT_TRUE(mayConnect("https://Games.example", "games.example:443"));
    EXPECT_TRUE(mayConnect("http://[::1]:8080", "[::1]:8080"));
    EXPECT_TRUE(mayConnect("https://friend.example", "games.example"));
    for (const auto* origin : {"", "null", "http://friend.example", "http://games.example:81", "ftp://games.example",
                               "http://games.example@evil.example", "http://games.example.evil.example"}) {
        EXPECT_FALSE(mayConnect(origin, "games.example")) << origin;
    }
}

TEST(Site, AnAllowedOriginMayBePastedFromABrowser) {
    EXPECT_EQ(normalOrigin("HTTPS://Friend.Example:443/play/"), "https://friend.example");
    EXPECT_EQ(normalOrigin("friend.example"), std::nullopt);
}

}  // namespace
}  // namespace noughts::net
