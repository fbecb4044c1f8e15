// Finished games that nobody holds: those that are in no history, tournament or series. They are listed when they may
// have become so, and removed later in portions.
#pragma once

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// Lists a game that has just ended without entering any history. It stays for a while, for its players to see.
void spareForLater(Database& database, core::GameNumber game);

/// Lists a finished game for removal at once, if the accounts of both seats are deleted.
void spareIfPlayersAreGone(Database& database, core::GameNumber game);

/// Ends the wait of up to `most` listed games that only this account played, and says how many there were.
int hurrySpareGamesOf(Database& database, core::AccountId account, int most);

[[nodiscard]] bool hasSpareGameDue(Database& database);

/// No erasure may be unfinished. Foreign keys must be off: no index leads from a game to the histories, so SQLite would
/// read them all for each game.
void removeSpareGames(Database& database);

}  // namespace noughts::store
