// The export commands.

#include <unistd.h>

#include <fmt/core.h>

#include "server/core/standing/leaderboards.hpp"
#include "server/net/http/csv.hpp"
#include "server/operator/commands/commands.hpp"
#include "server/operator/core_client.hpp"
#include "server/operator/output.hpp"
#include "server/operator/terminal.hpp"
#include "server/store/standing/standing.hpp"

namespace noughts::ops {

namespace {

// A cell is made by its type, so that no text can miss being defused and no negative number becomes text.
std::string csvCell(std::string_view text) {
    return net::defused(printable(text));
}

std::string csvCell(proto::Timestamp moment) {
    return timeText(moment);
}

template <class Value>
    requires std::is_integral_v<Value> || std::is_enum_v<Value>
std::string csvCell(Value value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::string(proto::nameOf(value));
    } else if constexpr (std::is_same_v<Value, bool>) {
        return value ? "yes" : "no";
    } else {
        return std::to_string(value);
    }
}

template <class Value>
std::string csvCell(const std::optional<Value>& value) {
    return value ? csvCell(*value) : "";
}

Row cellsOf(const auto&... values) {
    return {csvCell(values)...};
}

/// Writes the header, and a row for each item. `read` passes the items to its argument, a part at a time.
template <class Item>
void exportRows(const ExportOptions& exporting, const Row& header, Row (*rowOf)(const Item&), const auto& read) {
    const auto& [file, replace] = exporting.destination;
    const char separator = exporting.semicolons ? ';' : ',';
    Output output(file, replace ? store::Existing::Replace : store::Existing::Refuse);
    // Without a byte-order mark, Excel does not read it as UTF-8.
    std::string text =
        (output.isFile() || ::isatty(STDOUT_FILENO) == 0 ? "\ufeff" : "") + net::csvLine(header, separator);
    std::int64_t rows = 0;
    read([&](const std::vector<Item>& items) {
        for (const Item& item : items) text += net::csvLine(rowOf(item), separator);
        rows += std::ssize(items);
        output.write(std::exchange(text, {}));
    });
    output.finish();
    if (output.isFile()) say(fmt::format("Wrote {} to {}.", counted(rows, "row"), file));
}

/// The same for the `items` of every page.
template <class Page, class Item>
void exportAll(const Installation& server, const ExportOptions& exporting, const auto& request,
               std::vector<Item> Page::* items, const Row& header, Row (*rowOf)(const Item&)) {
    CoreClient client(server);
    exportRows(exporting, header, rowOf, [&](const auto& write) {
        client.page(request, [&](const Page& page) {
            write(page.*items);
            return true;
        });
    });
}

Row playerRow(const proto::Member& member) {
    const proto::Stats& stats = member.stats;
    return cellsOf(member.user.name, member.user.kind, member.createdAt, member.usedAt, stats.games, stats.wins,
                   stats.draws, stats.losses, stats.points, member.stars, member.admin, member.banned, member.owner);
}

Row entryRow(const proto::Entry& entry) {
    return cellsOf(entry.rank, entry.name, entry.score, entry.results.wins, entry.results.draws, entry.results.losses,
                   entry.provisional);
}

std::string clockText(const proto::TimeControl& time) {
    return std::visit(
        Overloaded{[](proto::Fischer clock) { return fmt::format("{} s + {} s", clock.initialS, clock.incrementS); },
                   [](proto::Quick clock) { return fmt::format("{} s a move", clock.quickS); },
                   [](proto::Strict clock) { return fmt::format("{} ms a move", clock.moveMs); },
                   [](proto::ByDays clock) { return fmt::format("{} d a move", clock.days); }},
        time);
}

Row gameRow(const proto::PastGame& game) {
    Row row = cellsOf(game.id, game.endedAt, game.variant, game.rated, game.time ? clockText(*game.time) : "",
                      game.players.x.user.name, game.players.o.user.name, game.winner, game.reason, game.moves.size());
    for (const Side side : kSides) {
        row.push_back(game.ratings ? csvCell((*game.ratings)[side].rating) : "");
        row.push_back(game.ratings ? csvCell((*game.ratings)[side].change) : "");
    }
    // In brackets, so that no spreadsheet takes a move for a number or a date.
    std::string& moves = row.emplace_back();
    for (const Move& move : game.moves) {
        moves += fmt::format("{}[{} {}]", moves.empty() ? "" : " ", move.row, move.col);
        if (move.to) moves += fmt::format(">[{} {}]", move.to->row, move.to->col);
    }
    return row;
}

}  // namespace

void exportPlayers(const Installation& server, const ExportOptions& exporting, proto::AdminPlayers request) {
    request.limit = 200;
    exportAll(server, exporting, request, &proto::MembersPage::players,
              {"name", "kind", "joined_utc", "last_seen_utc", "games", "wins", "draws", "losses", "points", "stars",
               "admin", "banned", "owner"},
              playerRow);
}

void exportLeaderboard(const Installation& server, const ExportOptions& exporting, proto::LeaderboardGet request) {
    if (request.board == proto::Ranking::Rating && !request.variant) {
        throw std::runtime_error("each game has ratings of its own; add --variant, such as classic");
    }
    // The core refuses what names no board.
    request.limit = 1;
    CoreClient(server).ask(request);
    const auto variant = rules::parseVariant(request.variant.value_or(""));
    const core::LeaderboardId board =
        core::boardAskedFor(request, variant ? std::optional(*variant) : std::nullopt,
                            floor<std::chrono::seconds>(std::chrono::system_clock::now()));
    store::Database database(existingDatabase(server.data), store::Access::ReadOnly);
    const std::string score(request.board == proto::Ranking::Daily ? "moves" : proto::nameOf(request.board));
    exportRows(exporting, {"rank", "name", score, "wins", "draws", "losses", "provisional"}, entryRow,
               [&](const auto& write) { write(store::readWholeBoard(database, board, request.board)); });
}

void exportGames(const Installation& server, const ExportOptions& exporting) {
    exportAll(server, exporting, proto::AdminGames{}, &proto::GamesPage::games,
              {"game", "ended_utc", "variant", "rated", "clock", "x", "o", "winner", "reason", "length", "x_rating",
               "x_change", "o_rating", "o_change", "moves"},
              gameRow);
}

}  // namespace noughts::ops
