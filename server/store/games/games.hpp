// The tables of games. A move is appended to the journal, and reaches its game's row when that is next saved.
#pragma once

#include <limits>

#include "server/core/games/records.hpp"
#include "server/core/runtime/cursor.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// One column with its name. A puzzle's name does not include its layout.
void bindColumns(Query& query, const rules::Variant& variant);
void readColumns(Query& query, rules::Variant& variant);

/// The columns variant, time_s and increment_s.
void bindColumns(Query& query, const core::Terms& terms);
void readColumns(Query& query, core::Terms& terms);

/// One BLOB with two bytes for each cell: row, column.
void bindColumns(Query& query, const std::vector<Cell>& cells);
void readColumns(Query& query, std::vector<Cell>& cells);

/// One BLOB of milliseconds, seven bits to a byte with the lowest first. The top bit says that more bytes follow.
void bindColumns(Query& query, const std::vector<Millis>& times);
void readColumns(Query& query, std::vector<Millis>& times);

void write(Database& database, const core::GameRow& row);
void write(Database& database, const core::SaveProgress& save);
void write(Database& database, const core::TakeBackRow& row);
void write(Database& database, const core::GameNameRow& row);
void write(Database& database, const core::TrimJournal& trim);
void appendToJournal(Database& database, const std::vector<const core::MoveRow*>& moves);
[[nodiscard]] std::vector<core::MoveRow> readJournal(Database& database);

/// Without what other features attach to a game. For that, use readGame().
[[nodiscard]] std::optional<core::GameRow> readGameRow(Database& database, core::GameNumber number);
[[nodiscard]] core::SavedGames readSavedGames(Database& database, core::AccountId account);
[[nodiscard]] std::vector<core::GameNumber> readGamesWithRunningClocks(Database& database);

/// Reads only an index, so it works even if the game's row is damaged.
[[nodiscard]] bool isUnfinished(Database& database, core::GameNumber number);

/// Works on a database of any format.
[[nodiscard]] core::Digest readGameIdKey(Database& database);
[[nodiscard]] core::GameIds readGameIds(Database& database);

/// Leaves the journal's serials unset.
[[nodiscard]] core::GameNumbering readGameNumbering(Database& database);

[[nodiscard]] proto::Answer answerTo(Database& database, const core::SeriesQuery& query);

/// In a list with the newest first, a page holds the ids below this.
[[nodiscard]] inline std::int64_t startOfPage(const std::optional<core::Cursor>& cursor) {
    return cursor ? cursor->id : std::numeric_limits<std::int64_t>::max();
}

}  // namespace noughts::store
