// Games with what all features store about them: reading them whole, listing the finished ones, and removing them.
// Moves wait while a transaction runs, so anything long is removed in portions.
#pragma once

#include "proto/games/history.hpp"
#include "server/core/standing/records.hpp"
#include "server/store/games/games.hpp"

namespace noughts::store {

/// A game with its puzzle or its place in a tournament, but without the moves that are only in the journal.
[[nodiscard]] std::optional<core::GameRow> readGame(Database& database, core::GameNumber number);

/// A finished game as the history of `owner` lists it.
[[nodiscard]] proto::PastGame readPastGame(Database& database, const core::GameRow& game, core::AccountId owner,
                                           const core::GameIds& ids);

[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account, const core::GamesQuery& query);

/// Erases the first portion of a deleted account's history, and leaves the rest to continueErasure().
void beginErasure(Database& database, core::AccountId account);

/// Erases another portion of some deleted account's history, in a transaction of its own. False if none was left.
bool continueErasure(Database& database);

/// Queues a game that has ended and counts for nothing. It stays for a week, so that its players can look at it.
void removeInAWeek(Database& database, core::GameNumber game);

/// Removes a portion of the queued games that are due, in a transaction of its own. False if none was due.
/// No erasure may be unfinished, because a history that is half erased can still list such a game.
bool removeDueGames(Database& database);

}  // namespace noughts::store
