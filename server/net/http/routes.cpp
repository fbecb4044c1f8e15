#include "server/net/http/routes.hpp"

#include <array>
#include <ranges>

#include <fmt/core.h>
#include <boost/url/parse.hpp>

#include "common/invariant.hpp"
#include "proto/games/computer.hpp"
#include "proto/games/watching.hpp"
#include "proto/standing/profile.hpp"
#include "proto/tournaments/following.hpp"
#include "server/net/addresses/hosts.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

struct Route {
    /// `{name}` matches one segment, which may need a suffix. A last `*` matches any number of segments.
    std::string_view pattern;
    Routed (*handle)(const RouteCall& call);
    bool isReadOnly = true;  ///< Takes only GET and HEAD. Otherwise the handler checks the method.
};

template <class Request>
Routed askCore(const RouteCall& call) {
    return queryFor(Request::kType, call);
}

Routed serveHealth(const RouteCall& call) {
    const Health health = call.services.health();
    return textResponse(health.canStore ? 200 : 503, health.words);
}

/// The first match wins.
constexpr std::array kRoutes{
    Route{"/ws", upgradeToWebSocket},
    Route{"/healthz/*", serveHealth},
    Route{"/metrics/*", serveMetrics},
    Route{"/api/address", serveAddress},
    Route{"/api/qr.svg", serveQrCode},
    Route{"/api/schema", serveSchema},
    Route{"/api/noughts.html", serveSingleFile},  // Service workers leave /api/ alone.
    Route{"/api/libraries/{file}", serveLibrary},
    Route{"/api/guest/{database}/cookie", serveGuestCookie, false},
    Route{"/api/leaderboard", askCore<proto::LeaderboardGet>},
    Route{"/api/games", askCore<proto::GameLive>},
    Route{"/api/games/{game_id}.gif", serveGif},
    Route{"/api/games/{game_id}.png", servePng},
    Route{"/api/games/{game_id}", askCore<proto::GameGet>},
    Route{"/api/games/{game_id}/review", askCore<proto::GameReview>},
    Route{"/api/games/{game_id}/replay", askCore<proto::GameReplay>},
    Route{"/api/users/{name}", askCore<proto::UserGet>},
    Route{"/api/users/{name}/games", askCore<proto::UserGames>},
    Route{"/api/users/{name}/games.jsonl", serveGamesDownload},
    Route{"/api/users/{name}/rating-history", askCore<proto::UserRatingHistory>},
    Route{"/api/users/{name}/tournaments", askCore<proto::UserTournaments>},
    Route{"/api/tournaments", askCore<proto::TournamentList>},
    Route{"/api/tournaments/{code}.csv", serveStandings},
    Route{"/api/tournaments/{code}", askCore<proto::TournamentGet>},
    Route{"/api/tournaments/{code}/games", askCore<proto::TournamentGames>},
    Route{"/api/tournaments/{code}/games.jsonl", serveTournamentDownload},
    Route{"/api/admin/players.csv", servePlayersTable},
    Route{"/api/admin/games.csv", serveGamesTable},
    Route{"/api/admin/backups/{ticket}", serveBackup, false},
    Route{"/api/*", noSuchApiRoute},
    Route{"/assets/{file}", serveAsset},
    Route{"/assets/*", serveAsset},
    Route{"/game/{game_id}", serveGamePage},
    Route{"/review/{game_id}", serveGamePage},
    Route{"/join/{code}", serveInvitationPage},
    Route{"/tournament/{code}", serveTournamentPage},
    Route{"/{file}/*", serveRootFileOrPage},
    Route{"/*", serveRootFileOrPage},
};

/// Whether the decoded segments fit the pattern. It sets the call's `field` and `value`.
bool matchPath(std::string_view pattern, std::span<const std::string> segments, RouteCall& call) {
    call.field = {};
    call.value.clear();
    for (const auto piece : std::views::split(pattern.substr(1), '/')) {
        const std::string_view part(piece.begin(), piece.end());
        if (part == "*") return true;
        if (segments.empty()) return false;
        const std::string& segment = segments.front();
        segments = segments.subspan(1);
        if (const auto brace = part.find('}'); brace != std::string_view::npos) {
            const std::string_view suffix = part.substr(brace + 1);
            if (!segment.ends_with(suffix)) return false;
            call.field = part.substr(1, brace - 1);
            call.value = segment.substr(0, segment.size() - suffix.size());
        } else if (segment != part) {
            return false;
        }
    }
    return segments.empty();
}

/// Takes the prefix off a target that has it.
bool stripPrefix(std::string& target, const std::string& prefix) {
    if (prefix.empty() || !target.starts_with(prefix)) return false;
    const std::string rest = target.substr(prefix.size());
    if (!rest.empty() && rest[0] != '/' && rest[0] != '?') return false;
    target = rest.starts_with('/') ? rest : '/' + rest;
    return true;
}

}  // namespace

Routed route(const SiteOptions& site, RouteServices& services, const HttpRequest& request) {
    std::string target(request.target);
    const bool hadPrefix = stripPrefix(target, site.pathPrefix);
    const auto url = boost::urls::parse_origin_form(target);
    if (!url) return textResponse(400, "That address is not well formed.");

    RouteCall call{site, services, request, std::string(url->encoded_path()), hadPrefix};
    for (const auto& parameter : url->params()) call.query[parameter.key] = parameter.value;
    const std::vector<std::string> segments(url->segments().begin(), url->segments().end());
    const auto* found =
        std::ranges::find_if(kRoutes, [&](const Route& each) { return matchPath(each.pattern, segments, call); });
    invariant(found != kRoutes.end(), "the last route matches every path");

    if (found->isReadOnly && request.method != "GET" && request.method != "HEAD") {
        return textResponse(405, "Use GET. Changes are made over the WebSocket at /ws.").with("Allow", "GET, HEAD");
    }
    if (request.upgrade && found->pattern != "/ws") return textResponse(404, "The WebSocket is at /ws.");
    return found->handle(call);
}

HttpResponse requireHttps(const HttpRequest& request, bool fromBrowser) {
    // A Host without a port means port 80, and an https link without one would lead to 443.
    const bool hasPort = request.host.find(':', request.host.rfind(']') + 1) != std::string_view::npos;
    const std::string link = fmt::format("https://{}{}{}", request.host, hasPort ? "" : ":80", request.target);
    const bool wellFormed = request.target.starts_with('/') && normalOrigin(link);
    auto answer = textResponse(wellFormed && fromBrowser ? 307 : 400,
                               "This port speaks only https. Start the address with https:// or wss://.");
    if (answer.status == 307) answer.headers.emplace_back("Location", link);
    return answer;
}

}  // namespace noughts::net
