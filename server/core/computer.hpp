// Seats for which the server moves: the computer's and the house bots'. The thinking itself is a job.
#pragma once

#include "server/core/call.hpp"

namespace noughts::core {

/// Hands out the job for the game's next move, if that is the server's to make and has not been asked for.
void promptComputer(World& world, Game& game);

/// Plays what a job has chosen, unless its game has moved on or left memory.
void playComputersMove(World& world, const ThinkJob& job, Cell move);

/// Stops a game against a step of the ladder that is not open to `player`, or not of this variant.
[[nodiscard]] Step<void> checkLadder(ai::Level level, const Terms& terms, const Account& player);

/// Notes a win over a new step of the ladder.
void climbLadder(World& world, const Game& game, const Outcome& outcome);

}  // namespace noughts::core
