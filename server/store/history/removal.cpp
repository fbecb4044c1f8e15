// Removing finished games that are in no history, tournament or series. The table `game_removals` is a queue of games
// that may be such. Each is checked again when its turn comes.

#include <fmt/core.h>

#include "server/store/history/history.hpp"

namespace noughts::store {

namespace {

constexpr int kDaysBeforeRemoval = 7;
constexpr int kMostGamesQueued = 10'000;  ///< Older ones do not wait for their day.
constexpr int kGamesRemovedAtOnce = 100;

/// Finds the serial and the game of a row that is due. The newest game stays, as the next is numbered after it.
constexpr Sql kNextRemoval = R"(
    SELECT serial, game FROM game_removals
    WHERE serial <= (SELECT max(serial) FROM game_removals) - ? AND game < (SELECT max(number) FROM games)
    UNION ALL SELECT serial, game FROM game_removals INDEXED BY game_removals_by_due
    WHERE due <= (SELECT ifnull(max(serial), 0) FROM days_run) AND game < (SELECT max(number) FROM games)
    LIMIT 1)";

/// Finds the game's `previous`, but only if nothing needs the game.
constexpr Sql kFindIfUnneeded = R"(
    SELECT previous FROM games WHERE number = ?1 AND reason IS NOT NULL
    AND (reason = 'aborted' OR worth IS 'nothing'
         OR NOT EXISTS (SELECT 1 FROM accounts WHERE id IN (x_account, o_account) AND NOT deleted))
    AND NOT EXISTS (SELECT 1 FROM pairings WHERE game = ?1) AND NOT EXISTS (SELECT 1 FROM games WHERE previous = ?1))";

void removePortion(Database& database) {
    std::string removed;
    // A rematch keeps the game before it, so once it is removed that game is tried next.
    std::optional<core::GameNumber> next;
    for (int count = 0; count < kGamesRemovedAtOnce; ++count) {
        if (!next) {
            std::int64_t serial = 0;
            if (!database.query(kNextRemoval, kMostGamesQueued).next(serial, next)) break;
            database.run("DELETE FROM game_removals WHERE serial = ?", serial);
        }
        const core::GameNumber game = std::exchange(next, std::nullopt).value();
        if (!database.query(kFindIfUnneeded, game).next(next)) continue;
        database.run("DELETE FROM puzzles WHERE game = ?", game);
        database.run("DELETE FROM take_backs WHERE game = ?", game);
        database.run("DELETE FROM uploads WHERE game = ?", game);
        database.run("DELETE FROM games WHERE number = ?", game);
        removed += fmt::format("{}{}", removed.empty() ? "" : ",", static_cast<std::int64_t>(game));
    }
    if (next) database.run("INSERT INTO game_removals (game, due) VALUES (?, 0)", next);
    if (removed.empty()) return;
    // The journal has no index, so it is read once for the whole portion.
    database.run("DELETE FROM journal WHERE game IN (SELECT value FROM json_each(?))", fmt::format("[{}]", removed));
}

}  // namespace

void removeInAWeek(Database& database, core::GameNumber game) {
    database.run(R"(INSERT INTO game_removals (game, due, sole_account)
                    SELECT number, (SELECT ifnull(max(serial), 0) FROM days_run) + ?,
                           iif(x_account = o_account, x_account, NULL)
                    FROM games WHERE number = ?)",
                 kDaysBeforeRemoval, game);
}

bool removeDueGames(Database& database) {
    invariant(!database.query("SELECT 1 FROM erasures").next(), "games are removed only after all erasures");
    if (!database.query(kNextRemoval, kMostGamesQueued).next()) return false;
    // No index leads from a game to the histories, so checking foreign keys would read them all for each game.
    database.withoutForeignKeys([&] { database.transaction("BEGIN IMMEDIATE", [&] { removePortion(database); }); });
    return true;
}

}  // namespace noughts::store
