// From a pairing to its game, and from that to a result.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// A new pairing of these numbers, in the present round. It is not stored yet.
[[nodiscard]] PairingRow newPairing(Tournament& tournament, BySide<int> players);

/// Notes in memory what a stored pairing says of its players. One with no result joins `playing` or `unstarted`.
void admitPairing(Tournament& tournament, const PairingRow& pairing);

/// Starts the next portion of `unstarted`. A player who can no longer play forfeits.
void startGames(World& world, Tournament& tournament);

/// Stores the result of a pairing of two with what it earns them, and frees them for the next.
void settle(World& world, Tournament& tournament, PairingRow pairing, proto::PairingResult result);

/// The walkover for whichever of the two has come, or else a void game.
[[nodiscard]] proto::PairingResult walkoverFor(BySide<bool> came);

/// Takes a player out for good. Their game is a walkover, unless it is rated.
void removeEntrant(World& world, Tournament& tournament, Entrant& entrant);

}  // namespace noughts::core
