// What admins download: the tables that `export` writes, and a backup.

#include "server/net/http/handlers.hpp"
#include "server/net/http/tables.hpp"

namespace noughts::net {

namespace {

/// The `items` of every page, of which `first` asks for the first.
template <class Page, class Item>
Download tableOf(const RouteCall& call, const auto& first, std::vector<Item> Page::* items, std::string (*header)(char),
                 const std::string& name) {
    const auto semicolons = call.query.find("semicolons");
    const char separator = semicolons != call.query.end() && semicolons->second == "true" ? ';' : ',';
    const auto write = [items, separator](const proto::Answer& answer) {
        const auto& page = answer.get<Page>();
        return Download::Part{csvLines(page.*items, separator), page.next};
    };
    return {pagesFrom(first), write, bearerOf(call.request),
            attachment("text/csv; charset=utf-8", name, std::string(kByteOrderMark) + header(separator))};
}

}  // namespace

Routed servePlayersTable(const RouteCall& call) {
    return tableOf(call, proto::AdminPlayers{.limit = kPlayersOfAPage}, &proto::MembersPage::players, playersHeader,
                   "players.csv");
}

Routed serveGamesTable(const RouteCall& call) {
    return tableOf(call, proto::AdminGames{}, &proto::GamesPage::games, gamesHeader, "games.csv");
}

Routed serveBackup(const RouteCall& call) {
    // A HEAD would use the ticket up.
    if (call.request.method != "GET") return textResponse(405, "Use GET.").with("Allow", "GET");
    auto file = call.services.takeBackup(call.value);
    if (!file) return textResponse(404, "That backup has been downloaded, or has expired. Make a new one.");
    // The second header keeps nginx from spooling the file to its own disk.
    return FileDownload{attachment("application/vnd.sqlite3", file->name)
                            .with("Content-Length", std::to_string(file->size))
                            .with("X-Accel-Buffering", "no"),
                        std::move(*file)};
}

}  // namespace noughts::net
