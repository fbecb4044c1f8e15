#include "server/store/erasing.hpp"

#include <array>
#include <vector>

#include "server/store/spare_games.hpp"

namespace noughts::store {

namespace {

/// Of each table.
constexpr int kRowsOfAPortion = 100;

/// An account has a bounded number of rows in these.
constexpr std::array<Sql, 9> kSmallErasures{
    "DELETE FROM standings WHERE account = ?",        "DELETE FROM unlocks WHERE account = ?",
    "DELETE FROM ratings WHERE account = ?",          "DELETE FROM previous_games WHERE account = ?",
    "DELETE FROM daily_records WHERE account = ?",    "DELETE FROM hidden_entries WHERE account = ?",
    "DELETE FROM blocks WHERE account = ?",           "DELETE FROM preferences WHERE account = ?",
    "UPDATE acts SET detail = NULL WHERE player = ?",
};

/// Each gives the games whose rows it has erased.
constexpr std::array<Sql, 3> kHistoryErasures{
    "DELETE FROM played WHERE account = ?1 AND (ended_at, game) IN "
    "(SELECT ended_at, game FROM played WHERE account = ?1 LIMIT ?2) RETURNING game",
    "DELETE FROM practice_played WHERE account = ?1 AND (ended_at, game) IN "
    "(SELECT ended_at, game FROM practice_played WHERE account = ?1 LIMIT ?2) RETURNING game",
    "DELETE FROM puzzles_played WHERE account = ?1 AND (ended_at, game) IN "
    "(SELECT ended_at, game FROM puzzles_played WHERE account = ?1 LIMIT ?2) RETURNING game",
};

/// Nothing shows these rows once their account is deleted.
constexpr std::array<Sql, 4> kLongErasures{
    R"(UPDATE games SET x_typed_name = NULL, o_typed_name = NULL WHERE number IN
       (SELECT number FROM games WHERE host = ?1 AND (x_typed_name IS NOT NULL OR o_typed_name IS NOT NULL) LIMIT ?2))",
    "DELETE FROM rating_history WHERE account = ?1 AND (variant, played_at, games) IN "
    "(SELECT variant, played_at, games FROM rating_history WHERE account = ?1 LIMIT ?2)",
    "DELETE FROM head_to_head WHERE account = ?1 AND opponent IN "
    "(SELECT opponent FROM head_to_head WHERE account = ?1 LIMIT ?2)",
    "DELETE FROM meetings WHERE account = ?1 AND (day, opponent) IN "
    "(SELECT day, opponent FROM meetings WHERE account = ?1 LIMIT ?2)",
};

}  // namespace

void write(Database& database, const core::EraseTraces& erase) {
    for (const Sql sql : kSmallErasures) database.run(sql, erase.account);
    database.run("UPDATE entrants SET nickname = NULL WHERE account = ? AND nickname IS NOT NULL", erase.account);
    database.run("INSERT OR IGNORE INTO erasures (account) VALUES (?)", erase.account);
    erasePortion(database, erase.account);
}

std::optional<core::AccountId> nextErasure(Database& database) {
    return database.value<core::AccountId>("SELECT min(account) FROM erasures");
}

void erasePortion(Database& database, core::AccountId account) {
    bool more = hurrySpareGamesOf(database, account, kRowsOfAPortion) == kRowsOfAPortion;
    for (const Sql sql : kHistoryErasures) {
        std::vector<core::GameNumber> games;
        for (Query rows = database.query(sql, account, kRowsOfAPortion); rows.next();) {
            games.push_back(rows.take<core::GameNumber>());
        }
        for (const core::GameNumber game : games) spareIfPlayersAreGone(database, game);
        more = more || std::ssize(games) == kRowsOfAPortion;
    }
    for (const Sql sql : kLongErasures) {
        database.run(sql, account, kRowsOfAPortion);
        more = more || database.changedRows() == kRowsOfAPortion;
    }
    if (!more) database.run("DELETE FROM erasures WHERE account = ?", account);
}

}  // namespace noughts::store
