// The journal of recent moves. It has no index, which makes appending cheap.

#include <span>

#include "server/store/games/games.hpp"

namespace noughts::store {

/// Most of a small insert's cost is starting and ending the statement, so moves go in eight at a time. OR FAIL saves
/// SQLite from preparing to undo the statement alone: a failure rolls back the whole transaction anyway.
void appendToJournal(Database& database, const std::vector<const core::MoveRow*>& moves) {
    static constexpr std::size_t kAtOnce = 8;
    static constexpr Sql kSeveral =
        R"(INSERT OR FAIL INTO journal (serial, game, ply, row, col, x_ms, o_ms, moved_at, to_row, to_col, took_ms)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?),
                  (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?),
                  (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?),
                  (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))";
    static constexpr Sql kOne =
        R"(INSERT INTO journal (serial, game, ply, row, col, x_ms, o_ms, moved_at, to_row, to_col, took_ms)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))";
    for (std::span left(moves); !left.empty();) {
        const std::size_t count = left.size() >= kAtOnce ? kAtOnce : 1;
        Query insert = database.query(count == 1 ? kOne : kSeveral);
        for (const core::MoveRow* row : left.first(count)) {
            const auto& to = row->move.to;
            insert.bind(row->serial, row->game, row->ply, row->move.row, row->move.col, row->clocks, row->at,
                        to ? std::optional(to->row) : std::nullopt, to ? std::optional(to->col) : std::nullopt,
                        row->tookMs);
        }
        insert.next();
        left = left.subspan(count);
    }
}

void write(Database& database, const core::TrimJournal& trim) {
    database.run("DELETE FROM journal WHERE serial <= ?", trim.serial);
}

std::vector<core::MoveRow> readJournal(Database& database) {
    std::vector<core::MoveRow> moves;
    Query rows = database.query(
        "SELECT serial, game, ply, row, col, x_ms, o_ms, moved_at, to_row, to_col, took_ms FROM journal ORDER BY "
        "serial");
    while (rows.next()) {
        core::MoveRow& row = moves.emplace_back();
        rows.read(row.serial, row.game, row.ply, row.move.row, row.move.col, row.clocks, row.at);
        std::optional<int> toRow;
        std::optional<int> toCol;
        rows.read(toRow, toCol, row.tookMs);
        if (toRow && toCol) row.move.to = Cell{*toRow, *toCol};
    }
    return moves;
}

}  // namespace noughts::store
