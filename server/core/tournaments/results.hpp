// From a pairing to its game, and from that to a result.
#pragma once

#include "server/core/tournaments/tournament.hpp"

namespace noughts::core {

/// A new pairing of these numbers, in the present round. It is not stored yet.
[[nodiscard]] PairingRow newPairing(Tournament& tournament, BySide<int> players);

/// Notes in memory what a stored pairing says of its players. One with no result joins `playing` or `unstarted`.
void addPairing(Tournament& tournament, const PairingRow& pairing);

/// How many random moves a game of these two starts from.
[[nodiscard]] int openingPliesOf(const Tournament& tournament, BySide<int> players);

/// Starts the next portion of `unstarted`. A player who can no longer play forfeits.
void startGames(Tournament& tournament);

/// Stores the result of a pairing of two with what it earns them, and frees them for the next.
void settle(Tournament& tournament, PairingRow pairing, proto::PairingResult result);

/// The walkover for whichever of the two has come, or else a void game.
[[nodiscard]] proto::PairingResult walkoverFor(BySide<bool> came);

/// Takes a player out for good. Their game is a walkover, unless it is rated.
void removeEntrant(Tournament& tournament, Entrant& entrant);

/// Each is for a game whose result the tournament still awaits.
void countGame(Tournament& tournament, const Game& game);
void countNoShow(Tournament& tournament, const Game& game);

}  // namespace noughts::core
