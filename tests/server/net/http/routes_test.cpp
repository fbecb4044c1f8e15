#include "server/net/http/routes.hpp"

#include <array>

#include <gmock/gmock.h>

#include "proto/games/watching.hpp"
#include "proto/standing/leaderboard.hpp"
#include "proto/standing/profile.hpp"
#include "server/net/addresses/hosts.hpp"
#include "tests/support/idle_server.hpp"

namespace noughts::net {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::array<EmbeddedFile, 6> kFiles{{{"index.html", R"(<base href="./">)"},
                                              {"sw.js", "worker"},
                                              {"assets/rules-1.wasm", "module"},
                                              {"assets/app-1.js", "plain"},
                                              {"assets/app-1.js.br", "brotli"},
                                              {"assets/app-1.js.gz", "gzip"}}};

constexpr std::array<EmbeddedFile, 1> kPageWithHead{{{"index.html", "<head></head>"}}};

Routed route(HttpRequest request, SiteOptions site = {.allowedOrigins = {"https://friend.example"}}) {
    if (request.method.empty()) request.method = "GET";
    if (site.files.empty()) site.files = kFiles;
    test::IdleServer server;
    return net::route(site, server, request);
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

TEST(Routes, EveryPageFindsTheRootByARelativeBase) {
    EXPECT_EQ(get({.target = "/?from=a/b"}).body, R"(<base href="./">)");
    EXPECT_EQ(get({.target = "/account"}).body, R"(<base href="./">)");
    EXPECT_EQ(get({.target = "/players/a%2Fb"}).body, R"(<base href="./../">)");
    EXPECT_EQ(get({.target = "/game/abc/"}).body, R"(<base href="./../../">)");
}

TEST(Routes, APreviewHoldsNamesAndTheHostAsText) {
    const auto asked =
        std::get<Query>(route({.target = "/review/abc?ply=3", .host = R"(a"><script>)", .visitor = {.secure = true}},
                              {.files = kPageWithHead}));
    EXPECT_EQ(asked.respond(proto::Error{}).body, "<head></head>");

    proto::OwnGame own{.game = {.id = asked.question.request->get<proto::GameGet>().gameId, .variant = "super"}};
    own.game.players.x.user.name = "O'Brien";
    own.game.players.o.user.name = "Bea";
    own.game.result = {{Side::O, Reason::Line}, {}};
    const std::string page = asked.respond(own).body;
    EXPECT_THAT(page, HasSubstr(R"("og:title" content="O&#39;Brien against Bea")"));
    EXPECT_THAT(page, HasSubstr("Bea won at super"));
    EXPECT_THAT(page, HasSubstr("https://a&#34;&#62;&#60;script&#62;/api/games/abc.png"));
    EXPECT_THAT(page, HasSubstr(R"("og:url" content="https://a&#34;&#62;&#60;script&#62;/review/abc")"));
}

TEST(Routes, APreviewStaysUtf8WhateverTheHost) {
    const auto asked =
        std::get<Query>(route({.target = "/join/abc", .host = "\xff.example"}, {.files = kPageWithHead}));
    EXPECT_THAT(asked.respond(proto::Error{}).body, HasSubstr(R"("http://.example/join/abc")"));
}

TEST(Hosts, AddressesLocalhostAndListedNamesAreKnown) {
    const std::array<std::string, 1> names{"games.example"};
    for (const auto* host : {"192.0.2.1", "192.0.2.1:8080", "[2001:db8::1]", "[::1]:80", "LocalHost:8080",
                             "a.localhost", "Games.Example.:81"}) {
        EXPECT_TRUE(isKnownHost(host, names)) << host;
    }
    for (const auto* host :
         {"other.example", "a.games.example", "games.example.other.example", "127.0.0.1.other.example",
          "localhost.other.example", "other.example@127.0.0.1", "127.0.0.1:80.other.example"}) {
        EXPECT_FALSE(isKnownHost(host, names)) << host;
        EXPECT_FALSE(namesThisComputer(host)) << host;
    }
}

TEST(Hosts, AWholeAddressAsATargetIsSplit) {
    const auto parts = [](std::string_view target) {
        const auto whole = splitTarget(target);
        return whole ? whole->host + ' ' + whole->target : "refused";
    };
    EXPECT_EQ(parts("HTTP://games.example:81/api/Users?a=//b"), "games.example:81 /api/Users?a=//b");
    EXPECT_EQ(parts("http://[::1]"), "[::1] /");
    EXPECT_EQ(parts("http://games.example?a=b"), "games.example /?a=b");
    for (const auto* target :
         {"*", "games.example:443", "ftp://games.example/", "http:///a", "http://a@games.example/"}) {
        EXPECT_EQ(parts(target), "refused") << target;
    }
}

TEST(Routes, AnOriginWithLettersAfterItsPortIsNobodys) {
    EXPECT_FALSE(mayConnect("https://games.example:443.evil.example", "games.example"));
}

TEST(Routes, APrefixMayBeThereOrHaveBeenTakenOff) {
    const auto bodyAt = [](std::string_view target) {
        return std::get<HttpResponse>(route({.target = target}, {.pathPrefix = "/fun/v1.0"})).body;
    };
    for (const auto* target : {"/fun/v1.0", "/fun/v1.0?a=b", "/fun/v1.0/", "/fun/v1.0/players/abc"}) {
        EXPECT_EQ(bodyAt(target), R"(<base href="/fun/v1.0/">)") << target;
    }
    EXPECT_EQ(bodyAt("/players/abc"), R"(<base href="./../">)");
    EXPECT_EQ(bodyAt("/fun/v1.0/sw.js"), "worker");
    EXPECT_EQ(bodyAt("/sw.js"), "worker");
    EXPECT_NE(bodyAt("/fun/v1.0sw.js"), "worker");
}

TEST(Routes, FilesBesideThePageAreAskedForAfreshEachTime) {
    EXPECT_EQ(header(get({.target = "/sw.js"}), "Cache-Control"), "no-cache");
    EXPECT_EQ(get({.target = "/other.js"}).status, 404);
}

TEST(Routes, ThePolicyAllowsNothingInlineAndTakesNoTextFromTheRequest) {
    const auto policy = header(get({.target = "/", .host = "games.example:8080"}), "Content-Security-Policy");
    EXPECT_THAT(policy, HasSubstr("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"));
    EXPECT_THAT(policy, HasSubstr("connect-src 'self' ws://games.example:8080 wss://games.example:8080;"));
    EXPECT_THAT(policy, Not(HasSubstr("'unsafe")));
    EXPECT_THAT(header(get({.target = "/", .host = "a; script-src *"}), "Content-Security-Policy"),
                Not(HasSubstr("*")));
}

TEST(Routes, AWorkersScriptMayFetchAndCompileTheRulesAndNothingMore) {
    for (const auto* accepted : {"", "br"}) {
        EXPECT_EQ(
            header(get({.target = "/assets/app-1.js", .acceptEncoding = accepted}), "Content-Security-Policy"),
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'");
    }
    const auto rules = get({.target = "/assets/rules-1.wasm"});
    EXPECT_EQ(header(rules, "Content-Type"), "application/wasm");
    EXPECT_EQ(header(rules, "Content-Security-Policy"), "default-src 'none'; frame-ancestors 'none'");
}

TEST(Routes, AnAssetComesInTheBestEncodingThatIsAccepted) {
    const auto bodyFor = [](std::string_view accepted) {
        return get({.target = "/assets/app-1.js", .acceptEncoding = accepted}).body;
    };
    EXPECT_EQ(bodyFor(""), "plain");
    EXPECT_EQ(bodyFor("gzip, deflate"), "gzip");
    EXPECT_EQ(bodyFor("gzip, BR;q=0.5"), "brotli");
    EXPECT_EQ(bodyFor("gzip, br; q=0.0"), "gzip");
    EXPECT_EQ(bodyFor("br;q=0, gzip"), "gzip");
}

TEST(Routes, RefusesWhatItDoesNotHaveWithSecurityHeadersAllTheSame) {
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

TEST(Routes, AnApiRouteBecomesARequestWhoseFieldsAreDecodedAndChecked) {
    const auto asked = [](std::string_view target) {
        return std::get<Query>(route({.target = target})).question.request;
    };
    const auto board =
        asked("/api/leaderboard?board=points&limit=7&around=Al+%D0%96&search=").value().get<proto::LeaderboardGet>();
    EXPECT_EQ(board.limit, 7);
    EXPECT_EQ(board.around, "Al Ж");
    EXPECT_EQ(asked("/api/users/42/games?name=Bea&type=auth.guest").value().get<proto::UserGames>().name, "42");
    EXPECT_THAT(asked("/api/leaderboard?board=points&limit=7x").error().message, HasSubstr("limit"));
    EXPECT_THAT(asked("/api/leaderboard?board=points&around=a&search=b").error().message, HasSubstr("only one"));
}

TEST(Routes, AnOriginMustBeTheHostOrAllowed) {
    EXPECT_TRUE(mayConnect("https://Games.example", "games.example:443"));
    EXPECT_TRUE(mayConnect("http://[::1]:8080", "[::1]:8080"));
    EXPECT_TRUE(mayConnect("https://friend.example", "games.example"));
    for (const auto* origin : {"", "null", "http://friend.example", "http://games.example:81", "ftp://games.example",
                               "http://games.example@evil.example", "http://games.example.evil.example"}) {
        EXPECT_FALSE(mayConnect(origin, "games.example")) << origin;
    }
}

TEST(Routes, AnAllowedOriginMayBePastedFromABrowser) {
    EXPECT_EQ(normalOrigin("HTTPS://Friend.Example:443/play/"), "https://friend.example");
    EXPECT_EQ(normalOrigin("friend.example"), std::nullopt);
}

}  // namespace
}  // namespace noughts::net
