#include "server/store/spare_games.hpp"

#include <string>

#include <fmt/core.h>

namespace noughts::store {

namespace {

constexpr int kDaysSpared = 7;
constexpr int kGamesSpared = 10'000;  ///< Older ones do not wait for their day.
constexpr int kRemovedAtOnce = 100;

struct Spare {
    std::int64_t serial = 0;
    core::GameNumber game{};
};

/// The newest game always stays, as the next one is numbered after it.
std::optional<Spare> nextSpareGame(Database& database) {
    Query row = database.query(R"(
        SELECT serial, game FROM spare_games
        WHERE serial <= (SELECT max(serial) FROM spare_games) - ? AND game < (SELECT max(number) FROM games)
        UNION ALL SELECT serial, game FROM spare_games INDEXED BY spare_games_by_due
        WHERE due <= (SELECT ifnull(max(serial), 0) FROM days_run) AND game < (SELECT max(number) FROM games)
        LIMIT 1)",
                               kGamesSpared);
    if (!row.next()) return std::nullopt;
    Spare spare;
    row.read(spare.serial, spare.game);
    return spare;
}

bool isUnheld(Database& database, core::GameNumber game) {
    return database
        .value<bool>(R"(
        SELECT reason IS NOT NULL
               AND (reason = 'aborted' OR worth IS 'nothing'
                    OR NOT EXISTS (SELECT 1 FROM accounts WHERE id IN (x_account, o_account) AND NOT deleted))
               AND NOT EXISTS (SELECT 1 FROM pairings WHERE game = ?1)
               AND NOT EXISTS (SELECT 1 FROM games WHERE previous = ?1)
        FROM games WHERE number = ?1)",
                     game)
        .value_or(false);
}

/// Gives the game of which it was the rematch, which it held.
std::optional<core::GameNumber> removeGame(Database& database, core::GameNumber game) {
    const auto previous = database.value<core::GameNumber>("SELECT previous FROM games WHERE number = ?", game);
    if (previous) database.run("UPDATE games SET rematch = NULL WHERE number = ? AND rematch = ?", previous, game);
    database.run("DELETE FROM puzzles WHERE game = ?", game);
    database.run("DELETE FROM games WHERE number = ?", game);
    return previous;
}

}  // namespace

void spareForLater(Database& database, core::GameNumber game) {
    database.run(R"(INSERT INTO spare_games (game, due, sole_account)
                    SELECT number, (SELECT ifnull(max(serial), 0) FROM days_run) + ?,
                           iif(x_account = o_account, x_account, NULL)
                    FROM games WHERE number = ?)",
                 kDaysSpared, game);
}

void spareIfPlayersAreGone(Database& database, core::GameNumber game) {
    database.run(R"(INSERT INTO spare_games (game, due) SELECT number, 0 FROM games WHERE number = ?
                    AND NOT EXISTS (SELECT 1 FROM accounts WHERE id IN (x_account, o_account) AND NOT deleted))",
                 game);
}

int hurrySpareGamesOf(Database& database, core::AccountId account, int most) {
    database.run(R"(UPDATE spare_games SET due = 0, sole_account = NULL
                    WHERE serial IN (SELECT serial FROM spare_games WHERE sole_account = ? LIMIT ?))",
                 account, most);
    return database.changedRows();
}

bool hasSpareGameDue(Database& database) {
    return nextSpareGame(database).has_value();
}

void removeSpareGames(Database& database) {
    std::string removed;
    std::optional<core::GameNumber> game;
    for (int count = 0; count < kRemovedAtOnce; ++count) {
        if (!game) {
            const auto spare = nextSpareGame(database);
            if (!spare) break;
            database.run("DELETE FROM spare_games WHERE serial = ?", spare->serial);
            game = spare->game;
        }
        if (!isUnheld(database, *game)) {
            game.reset();
            continue;
        }
        removed += fmt::format("{}{}", removed.empty() ? "" : ",", static_cast<std::int64_t>(*game));
        game = removeGame(database, *game);
    }
    if (game) database.run("INSERT INTO spare_games (game, due) VALUES (?, 0)", game);
    if (removed.empty()) return;
    // The journal has no index, so it is read once for the whole portion.
    database.run("DELETE FROM journal WHERE game IN (SELECT value FROM json_each(?))", fmt::format("[{}]", removed));
}

}  // namespace noughts::store
