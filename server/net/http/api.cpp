// The routes below /api/ that stand for a request to the core.

#include <algorithm>
#include <array>

#include "common/text.hpp"
#include "proto/games/watching.hpp"
#include "proto/standing/profile.hpp"
#include "proto/tournaments/exporting.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

constexpr int kGamesOfADownloadPage = 100;

constexpr std::array<std::string_view, 3> kNumberFields{"limit", "offset", "number"};
constexpr std::array<std::string_view, 5> kFlagFields{"over", "all", "puzzles", "practice", "yesterday"};

proto::Parameters parametersOf(const std::map<std::string, std::string>& query) {
    proto::Parameters parameters;
    for (const auto& [key, text] : query) {
        if (text.empty()) continue;  // A form sends its blank fields too.
        if (const auto number = integerIn<std::int64_t>(text); number && std::ranges::count(kNumberFields, key) > 0) {
            parameters[key] = *number;
        } else if (std::ranges::count(kFlagFields, key) > 0 && (text == "true" || text == "false")) {
            parameters[key] = text == "true";
        } else {
            parameters[key] = text;
        }
    }
    return parameters;
}

Picture pictureOf(const RouteCall& call, PictureFormat format, std::string_view type) {
    const std::string bearer = bearerOf(call.request);
    const bool isPublic = !call.site.isPrivate && bearer.empty();
    return {{{"0"}, proto::GameGet{call.value}, bearer}, format, [type, isPublic](std::string bytes, bool gameIsOver) {
                // No proxy may keep it, as the server may go private or a player be sheltered.
                // The policy lets a browser show the picture by itself in a tab.
                return makeResponse(
                    200, type, std::move(bytes), isPublic && gameIsOver ? "private, max-age=86400" : "no-store",
                    "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'");
            }};
}

/// `first` asks for the first page.
template <class Asked>
Download downloadOf(const RouteCall& call, const Asked& first) {
    const auto write = [](const proto::Answer& answer) {
        const auto& page = answer.get<proto::ReplyTo<Asked>>();
        Download::Part part{.next = page.next};
        proto::encodeLines(page.games, part.text);
        return part;
    };
    return {pagesFrom(first), write, bearerOf(call.request),
            attachment("application/jsonl; charset=utf-8", "games.jsonl")};
}

}  // namespace

std::string bearerOf(const HttpRequest& request) {
    // Another scheme, such as the Basic of a proxy that asks for a password, is not meant for this server.
    constexpr std::string_view kScheme = "bearer ";
    const std::string_view header = request.authorization;
    const auto token = header.find_first_not_of(' ', kScheme.size());
    if (token == std::string_view::npos || lowered(header.substr(0, kScheme.size())) != kScheme) return {};
    return std::string(header.substr(token));
}

Query queryFor(std::string_view type, const RouteCall& call) {
    proto::Parameters parameters = parametersOf(call.query);
    if (!call.field.empty()) parameters[std::string(call.field)] = call.value;
    return {{{"0"}, proto::requestFrom(type, parameters), bearerOf(call.request)}};
}

Routed serveGif(const RouteCall& call) {
    return pictureOf(call, PictureFormat::Gif, "image/gif");
}

Routed servePng(const RouteCall& call) {
    return pictureOf(call, PictureFormat::Png, "image/png");
}

Routed serveGamesDownload(const RouteCall& call) {
    return downloadOf(call, proto::UserGames{.name = call.value, .limit = kGamesOfADownloadPage});
}

Routed serveTournamentDownload(const RouteCall& call) {
    return downloadOf(call, proto::TournamentExport{.code = call.value});
}

Routed serveSchema(const RouteCall& /*call*/) {
    return makeResponse(200, kJsonType, std::string(proto::schema()), "no-cache");
}

Routed noSuchApiRoute(const RouteCall& /*call*/) {
    return jsonResponse(proto::Error{proto::ErrorCode::NotFound, phrase("no_such_route", "There is no such route.")});
}

}  // namespace noughts::net
