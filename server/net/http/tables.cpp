#include "server/net/http/tables.hpp"

#include <fmt/core.h>

#include "server/core/accounts/names/text.hpp"
#include "server/net/http/csv.hpp"

namespace noughts::net {

namespace {

using Row = std::vector<std::string>;

// A cell is made by its type, so that no text can miss being defused and no negative number becomes text.
std::string csvCell(std::string_view text) {
    return defused(core::printable(text));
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
    row.push_back(csvCell(game.fromDevice));
    return row;
}

template <class Item>
std::string linesOf(std::span<const Item> items, Row (*rowOf)(const Item&), char separator) {
    std::string text;
    for (const Item& item : items) text += csvLine(rowOf(item), separator);
    return text;
}

}  // namespace

std::string playersHeader(char separator) {
    return csvLine({"name", "kind", "joined_utc", "last_seen_utc", "games", "wins", "draws", "losses", "points",
                    "stars", "admin", "banned", "owner"},
                   separator);
}

std::string gamesHeader(char separator) {
    return csvLine({"game", "ended_utc", "variant", "rated", "clock", "x", "o", "winner", "reason", "length",
                    "x_rating", "x_change", "o_rating", "o_change", "moves", "from_device"},
                   separator);
}

std::string boardHeader(proto::Ranking ranking, char separator) {
    const std::string score(ranking == proto::Ranking::Daily ? "moves" : proto::nameOf(ranking));
    return csvLine({"rank", "name", score, "wins", "draws", "losses", "provisional"}, separator);
}

std::string csvLines(std::span<const proto::Member> players, char separator) {
    return linesOf(players, playerRow, separator);
}

std::string csvLines(std::span<const proto::PastGame> games, char separator) {
    return linesOf(games, gameRow, separator);
}

std::string csvLines(std::span<const proto::Entry> entries, char separator) {
    return linesOf(entries, entryRow, separator);
}

}  // namespace noughts::net
