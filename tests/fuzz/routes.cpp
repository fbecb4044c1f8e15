// HTTP as Beast hands it over: routes and their queries, hosts, origins, link previews, and what proxies add.

#include <array>

#include "common/text.hpp"
#include "proto/games/watching.hpp"
#include "proto/matchmaking/challenges.hpp"
#include "proto/tournaments/following.hpp"
#include "server/net/addresses/hosts.hpp"
#include "server/net/http/csv.hpp"
#include "server/net/http/routes.hpp"
#include "tests/fuzz/json.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/idle_server.hpp"

namespace noughts::fuzz {

namespace {

using net::HttpResponse;
using net::IpAddress;

constexpr std::array<EmbeddedFile, 6> kClientFiles{{
    {"index.html", R"(<head><base href="./"><title>Noughts</title></head>)"},
    {"manifest.webmanifest", R"({"name":"Noughts"})"},
    {"sw.js", "worker"},
    {"assets/app-1.js", "plain"},
    {"assets/app-1.js.br", "brotli"},
    {"assets/app-1.js.gz", "gzip"},
}};

net::SiteOptions siteFor(bool behindProxy) {
    if (!behindProxy) return {.files = kClientFiles};
    return {.files = kClientFiles,
            .allowedOrigins = {"https://friend.example"},
            .publicOrigin = "https://games.example",
            .pathPrefix = "/noughts",
            .name = R"(Tom's "<b>" \ club)"};
}

/// The characters that give a page its structure.
std::string markupOf(std::string html) {
    std::erase_if(html, [](char each) { return each != '<' && each != '>' && each != '"'; });
    return html;
}

void checkResponse(const HttpResponse& response) {
    require(response.status >= 200 && response.status < 500, "a healthy server takes no blame");
    std::string_view type;
    for (const auto& [name, value] : response.headers) {
        require(isUtf8With(value, [](UChar32 each) { return each >= ' ' && each < 0x7f; }),
                "a header is one line of ASCII");
        if (name == "Content-Type") type = value;
        if (name == "Location") require(value.starts_with("https://"), "a redirect leads to https");
        if (name == "Content-Security-Policy") {
            require(value.starts_with("default-src 'none';") && value.find_first_of("*,") == std::string::npos,
                    "no request widens the content policy");
        }
    }
    require(!type.empty() && isUtf8(response.body), "a response is UTF-8, and says what it is");
    if (type.find("json") != std::string_view::npos && response.body != proto::schema()) {
        require(jsonOf(response.body).is_object(), "a JSON response is JSON");
    }
    if (type.starts_with("text/html")) {
        const std::string markup = markupOf(response.body);
        std::string expected = R"(<><""><><>)";
        while (expected.size() + 2 < markup.size()) expected += R"(<"""">)";
        require(markup == expected + "<>" && markup.size() <= 60, "a page has no markup but its own");
    }
}

HttpResponse responseTo(const net::Query& asked, const proto::Answer& answer) {
    return asked.respond ? asked.respond(answer) : net::jsonResponse(answer);
}

/// `name` is a player's, which the core lets through only as UTF-8.
void checkPreview(const net::Query& asked, std::string_view name) {
    proto::Game game{.id = "NrXwe5ux", .variant = "super"};
    game.players.x.user.name = isUtf8(name) ? name : "Ann";
    if (name.size() % 2 == 0) game.result = {{Side::X, Reason::Line}, {}};
    if (name.size() % 3 == 0) game.puzzle.emplace();
    checkResponse(responseTo(asked, proto::OwnGame{.game = game}));
    const proto::Challenge challenge{.creator = game.players.x.user, .variant = game.variant};
    checkResponse(responseTo(asked, proto::ChallengeFound{.challenge = challenge}));
}

void checkStandings(const net::Query& asked, std::string_view name) {
    if (!isUtf8(name)) return;
    proto::TournamentShown shown;
    shown.tournament.code = "BCDFGH";
    shown.tournament.standings = {{.name = std::string(name)}};
    const HttpResponse file = responseTo(asked, shown);
    checkResponse(file);
    const auto rows = net::parseCsv(file.body, ',');
    require(rows.size() == 2 && rows[1].cells.size() == rows[0].cells.size(), "a name stays in its cell");
    if (name.find_first_of("=+-@") == 0) require(rows[1].cells[1].starts_with('\''), "no name is a formula");
}

void checkQuery(const net::Query& asked, std::string_view name) {
    const auto& request = asked.question.request;
    const HttpResponse refusal =
        responseTo(asked, request ? proto::Error{proto::ErrorCode::NotFound, proto::malformed("")} : request.error());
    checkResponse(refusal);
    if (refusal.body.starts_with("<head>")) checkPreview(asked, name);
    proto::TournamentShown empty;
    empty.tournament.code = "BCDFGH";
    if (responseTo(asked, empty).body.starts_with("\ufeff")) checkStandings(asked, name);
}

void checkUpgrade(const net::HttpRequest& request) {
    require(request.upgrade, "only an upgrade becomes a WebSocket");
    if (!request.origin) return;
    const std::string origin = net::normalOrigin(*request.origin).value();
    const std::string host = origin.substr(origin.find("//") + 2);
    require(lowered(request.host).find(host) != std::string::npos || origin == "https://friend.example" ||
                origin == "https://games.example",
            "only the site's own and allowed pages may connect");
}

/// A line each: the target, Host, Origin, Accept-Encoding, Authorization, a player's name, and letters for the rest.
void checkRoute(std::string_view input) {
    net::HttpRequest request{.target = takeLine(input), .host = takeLine(input)};
    if (const auto origin = takeLine(input); !origin.empty()) request.origin = origin;
    request.acceptEncoding = takeLine(input);
    request.authorization = takeLine(input);
    const std::string_view player = takeLine(input);
    const auto has = [&](char flag) { return input.find(flag) != std::string_view::npos; };
    request.method = has('P') ? "POST" : "GET";
    request.upgrade = has('U');
    request.visitor = {.address = net::parseIp(has('L') ? "127.0.0.1" : "203.0.113.9").value(), .secure = has('S')};
    if (has('T')) return checkResponse(net::requireHttps(request, true));

    const auto checkBearer = [&](const std::string& bearer) {
        require(request.authorization.ends_with(bearer), "a token is the one that was sent");
    };
    test::IdleServer server;
    std::visit(Overloaded{[&](const HttpResponse& response) {
                              checkResponse(response);
                              require(response.body != test::kIdleMetrics || has('L'),
                                      "metrics are for this computer alone");
                              require(!response.body.starts_with("Pages of that origin") || request.origin.has_value(),
                                      "a bot needs no origin");
                          },
                          [&](net::Upgrade) { checkUpgrade(request); },
                          [&](const net::Query& query) {
                              checkBearer(query.question.bearer);
                              checkQuery(query, player);
                          },
                          [](const net::FileDownload&) { require(false, "no ticket has been given out"); },
                          [&](const net::Picture& picture) { checkBearer(picture.question.bearer); },
                          [&](const net::Download& download) { checkBearer(download.bearer); }},
               net::route(siteFor(has('X')), server, request));
}

/// A line each of what a client has put into X-Forwarded-For, Forwarded and X-Forwarded-Proto.
void checkForwarding(std::string_view input) {
    static const std::array kTrusted{net::parseNetwork("10.0.0.0/8").value()};
    const IpAddress proxy = net::parseIp("10.0.0.1").value();
    const IpAddress client = net::parseIp("203.0.113.9").value();
    const net::ProxyHeaders sent{std::string(takeLine(input)), std::string(takeLine(input)), std::string(input), true};
    require(net::visitorOf(client, sent, kTrusted).address == client, "only a trusted proxy is believed");
    const net::Visitor named = net::visitorOf(proxy, sent, kTrusted);
    require(named.way == net::Visitor::Way::Forwarded || named.address == proxy, "a proxy stands for whom it hides");

    std::array passedOn{sent, sent};
    passedOn[0].forwardedFor += ", 203.0.113.9, 10.0.0.2";
    passedOn[1].forwarded += R"(, for="203.0.113.9:4711";proto=https)";
    for (const net::ProxyHeaders& headers : passedOn) {
        const IpAddress seen = net::visitorOf(proxy, headers, kTrusted).address;
        require(seen == client || seen == proxy, "a client cannot choose its address");
    }
}

/// The text as an origin, an address and a network.
void checkHost(std::string_view text) {
    if (const auto origin = net::normalOrigin(text)) {
        require(net::normalOrigin(*origin) == origin, "an origin has one normal form");
    }
    if (const auto whole = net::splitTarget(text))
        require(whole->target.starts_with('/'), "a target starts at the root");
    const auto network = net::parseNetwork(text);
    if (!network) return;
    require(text.find_first_not_of("0123456789abcdefABCDEF.:[]/") == std::string_view::npos,
            "all of a network's text is read");
    const IpAddress address = net::parseIp(text.substr(0, text.find('/'))).value();
    require(net::isAmong(address, {&*network, 1}), "a network holds the address that it was written with");
    const std::array limited{net::parseNetwork(net::limitKeyOf(address)).value()};
    require(net::isAmong(address, limited), "limits go by a network that holds the address");
}

void checkRoutes(std::string_view input) {
    if (isFor("forwarded", input)) return checkForwarding(input);
    if (isFor("host", input)) return checkHost(input);
    checkRoute(input);
}

}  // namespace

NOUGHTS_FUZZ_TARGET(routes, checkRoutes)

}  // namespace noughts::fuzz
