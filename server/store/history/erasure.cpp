// Erasing a deleted account's history. The table `erasures` lists the accounts for which that is unfinished.

#include <array>

#include "server/store/history/history.hpp"

namespace noughts::store {

namespace {

constexpr int kRowsErasedAtOnce = 100;  ///< Of each table.

/// Each returns the games whose rows it has erased.
constexpr std::array<Sql, 3> kGameListErasures{
    "DELETE FROM played WHERE account = ?1 AND (ended_at, game) IN "
    "(SELECT ended_at, game FROM played WHERE account = ?1 LIMIT ?2) RETURNING game",
    "DELETE FROM practice_played WHERE account = ?1 AND (ended_at, game) IN "
    "(SELECT ended_at, game FROM practice_played WHERE account = ?1 LIMIT ?2) RETURNING game",
    "DELETE FROM puzzles_played WHERE account = ?1 AND (ended_at, game) IN "
    "(SELECT ended_at, game FROM puzzles_played WHERE account = ?1 LIMIT ?2) RETURNING game",
};

/// Nothing shows these rows once their account is deleted, so they can wait for their turn.
constexpr std::array<Sql, 8> kOtherErasures{
    // Games that only this account played need not wait out their week.
    "UPDATE game_removals SET due = 0, sole_account = NULL WHERE serial IN "
    "(SELECT serial FROM game_removals WHERE sole_account = ?1 LIMIT ?2)",
    "UPDATE games SET x_typed_name = NULL, o_typed_name = NULL WHERE number IN "
    "(SELECT number FROM games WHERE host = ?1 AND (x_typed_name IS NOT NULL OR o_typed_name IS NOT NULL) LIMIT ?2)",
    "DELETE FROM rating_history WHERE account = ?1 AND (variant, played_at, games) IN "
    "(SELECT variant, played_at, games FROM rating_history WHERE account = ?1 LIMIT ?2)",
    "DELETE FROM head_to_head WHERE account = ?1 AND opponent IN "
    "(SELECT opponent FROM head_to_head WHERE account = ?1 LIMIT ?2)",
    "DELETE FROM meetings WHERE account = ?1 AND (day, opponent) IN "
    "(SELECT day, opponent FROM meetings WHERE account = ?1 LIMIT ?2)",
    "DELETE FROM friend_links WHERE other = ?1 AND account IN "
    "(SELECT account FROM friend_links WHERE other = ?1 LIMIT ?2)",
    "DELETE FROM uploads WHERE account = ?1 AND key IN (SELECT key FROM uploads WHERE account = ?1 LIMIT ?2)",
    "DELETE FROM tactic_tries WHERE account = ?1 AND (variant, number) IN "
    "(SELECT variant, number FROM tactic_tries WHERE account = ?1 LIMIT ?2)",
};

constexpr Sql kRemoveIfBothPlayersAreDeleted =
    R"(INSERT INTO game_removals (game, due) SELECT number, 0 FROM games WHERE number = ?
       AND NOT EXISTS (SELECT 1 FROM accounts WHERE id IN (x_account, o_account) AND NOT deleted))";

void erasePortion(Database& database, core::AccountId account) {
    bool more = false;
    for (const Sql sql : kGameListErasures) {
        const auto games = database.values<core::GameNumber>(sql, account, kRowsErasedAtOnce);
        for (const core::GameNumber game : games) database.run(kRemoveIfBothPlayersAreDeleted, game);
        more = more || std::ssize(games) == kRowsErasedAtOnce;
    }
    for (const Sql sql : kOtherErasures) {
        database.run(sql, account, kRowsErasedAtOnce);
        more = more || database.changedRows() == kRowsErasedAtOnce;
    }
    if (!more) database.run("DELETE FROM erasures WHERE account = ?", account);
}

}  // namespace

void beginErasure(Database& database, core::AccountId account) {
    database.run("INSERT OR IGNORE INTO erasures (account) VALUES (?)", account);
    erasePortion(database, account);
}

bool continueErasure(Database& database) {
    const auto account = database.value<core::AccountId>("SELECT min(account) FROM erasures");
    if (account) database.transaction("BEGIN IMMEDIATE", [&] { erasePortion(database, *account); });
    return account.has_value();
}

}  // namespace noughts::store
