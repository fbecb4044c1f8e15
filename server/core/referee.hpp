// The course of a game, from its start to its result. Callers have checked that each step is allowed.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// Numbers, stores and announces a new game. Its accounts must be in memory and have room for it.
Game& startGame(World& world, Setup setup, const std::vector<Cell>& opening = {}, Game* rematchOf = nullptr);

/// Plays a legal move, which leads to `next`, and ends the game if it is the last.
void playMove(World& world, Game& game, const AnyMove& move, const rules::Position& next, bool automatic = false);

void endGame(World& world, Game& game, Outcome outcome);

/// Sets the game's timers, and has the computer think, by whose turn it is and who is present. To be called whenever
/// either may have changed.
void retime(World& world, Game& game);

/// Stops or starts the clock of a running game at one device, and says so. Other games are left as they are.
void setPaused(World& world, Game& game, bool paused);

/// Acts on every timer that has run out.
void runTimers(World& world);

/// Sends an event to the game's accounts and watchers, once to each connection.
void announce(World& world, const Game& game, proto::AnyEvent&& event);

/// Ends the game's offer of a rematch, if it has one, without a word.
void clearRematchOffer(World& world, Game& game);

/// Ends the game's offer of a rematch, and says so.
void withdrawRematchOffer(World& world, Game& game);

}  // namespace noughts::core
