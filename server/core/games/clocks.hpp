// Tells each match who is there to play, as its timers run only while its player can, and acts when they run out.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// Sets the game's timers, and has the computer think. To be called whenever the turn may have changed, or who is
/// connected or looks.
void retime(World& world, Game& game);

/// The same for a turn that has just been stored. Its timers count from the commit, when its player can hear of it.
void timeNewTurn(World& world, Game& game);

/// The side to move is about to move by its own choice, which shows that it looks at the game.
void noteMover(World& world, Game& game);

/// A batch has committed: starts the timers of the turns in it.
void startHeldTimers(World& world);

/// Play goes on after a restart or a long stall. Each interrupted move starts again, and a side's timers wait until it
/// looks at the game, or the server has been reachable for limits::kComeback.
void resumeGames(World& world);

/// Stops or starts the clock of a running game at one device, and says so. Other games are left as they are.
void setPaused(World& world, Game& game, bool paused);

/// Acts on every timer that has run out.
void runTimers(World& world);

}  // namespace noughts::core
