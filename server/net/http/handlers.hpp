// The handlers that the table in routes.cpp names.
#pragma once

#include <map>
#include <string>

#include "server/net/http/routes.hpp"

namespace noughts::net {

/// A request that has matched a route.
struct RouteCall {
    const SiteOptions& site;
    RouteServices& services;
    const HttpRequest& request;
    std::string path;  ///< Still percent-encoded, and without the site's prefix.
    bool hadPrefix = false;
    std::map<std::string, std::string> query;
    std::string_view field;  ///< The name in the pattern's braces, if it has any.
    std::string value;       ///< What stood in the place of those braces, decoded.
};

/// A Download's `page`, from the request for the first.
[[nodiscard]] auto pagesFrom(const auto& first) {
    return [first](std::optional<std::string> cursor) -> proto::Request {
        auto request = first;
        request.cursor = std::move(cursor);
        return request;
    };
}

// access.cpp: the routes that not everyone may use.
[[nodiscard]] Routed upgradeToWebSocket(const RouteCall& call);
[[nodiscard]] Routed serveMetrics(const RouteCall& call);
/// Whether `address` belongs to this site, or to a site that the settings allow.
[[nodiscard]] bool isAllowedOrigin(const RouteCall& call, std::string_view address);
[[nodiscard]] bool isFromThisComputer(const HttpRequest& request);

// admin_files.cpp
[[nodiscard]] Routed servePlayersTable(const RouteCall& call);
[[nodiscard]] Routed serveGamesTable(const RouteCall& call);
[[nodiscard]] Routed serveBackup(const RouteCall& call);

// api.cpp
/// Makes a request of this type from the path and the query string.
[[nodiscard]] Query queryFor(std::string_view type, const RouteCall& call);
[[nodiscard]] Routed serveGif(const RouteCall& call);
[[nodiscard]] Routed servePng(const RouteCall& call);
[[nodiscard]] Routed serveGamesDownload(const RouteCall& call);
[[nodiscard]] Routed serveTournamentDownload(const RouteCall& call);
[[nodiscard]] Routed serveSchema(const RouteCall& call);
[[nodiscard]] Routed noSuchApiRoute(const RouteCall& call);
/// The token in the Authorization header, or an empty string.
[[nodiscard]] std::string bearerOf(const HttpRequest& request);

// client_files.cpp
[[nodiscard]] Routed serveAsset(const RouteCall& call);
/// The game as one HTML file, to be saved.
[[nodiscard]] Routed serveSingleFile(const RouteCall& call);
/// A library for bots, or one of its examples.
[[nodiscard]] Routed serveLibrary(const RouteCall& call);
[[nodiscard]] Routed serveRootFileOrPage(const RouteCall& call);
[[nodiscard]] HttpResponse clientPage(const RouteCall& call);

// link_preview.cpp
[[nodiscard]] Routed serveGamePage(const RouteCall& call);
[[nodiscard]] Routed serveInvitationPage(const RouteCall& call);
[[nodiscard]] Routed serveTournamentPage(const RouteCall& call);

// sharing.cpp
[[nodiscard]] Routed serveAddress(const RouteCall& call);
[[nodiscard]] Routed serveQrCode(const RouteCall& call);

// Each in a file of its own.
[[nodiscard]] Routed serveGuestCookie(const RouteCall& call);
[[nodiscard]] Routed serveStandings(const RouteCall& call);

}  // namespace noughts::net
