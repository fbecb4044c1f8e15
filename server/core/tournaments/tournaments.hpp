// What the rest of the core tells tournaments.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// Takes in the unfinished tournaments at start-up. Their accounts and games must be in memory.
void adoptTournaments(World& world, const StoredTournaments& stored);

/// Lets the running tournaments go on, now that clocks run.
void resumeTournaments(World& world);

/// Stores how much time each arena has left, before the server stops.
void saveArenaTimes(World& world);

/// Does one portion of what is due by Tournaments::due().
void runTournaments(World& world);

/// A game has ended. If it counts for a tournament, the score joins the same batch.
void countInTournament(World& world, const Game& game, const Outcome& outcome);

/// The side to move has made no first move in time, and the game is about to be aborted.
void countNoShow(World& world, const Game& game);

/// Quick mode is about to move for the side to move.
void countAutomaticMove(World& world, const Game& game);

/// The account has come, gone or changed its name.
void followInTournaments(World& world, const Account& account);

/// A connection has given a person's password. If it was a guest's until then, the person becomes the organiser of
/// that guest's tournaments, as the device no longer has the guest. `before` is null for one that was signed out.
void takeOverTournaments(World& world, Account* before, Account& person);

/// The account is banned, or is being deleted.
void leaveTournaments(World& world, const Account& account);

void stopWatchingTournaments(World& world, ConnectionId connection);

}  // namespace noughts::core
