// What a puzzle has that other games lack: a layout to be found, and the daily board and streak.
#pragma once

#include "proto/games/computer.hpp"
#include "proto/games/starting.hpp"
#include "server/core/call.hpp"

namespace noughts::core {

/// Handles a game.create of the puzzle.
[[nodiscard]] Handled createPuzzle(Call& call, const proto::GameCreate& request);

/// If `last` was a puzzle, makes its rematch another attempt at it. Only a daily puzzle gets other launchers.
void repeatPuzzle(World& world, const Setup& last, Setup& next);

/// If the game is a puzzle that has ended with a result, puts it into its player's history, streak and board.
void scorePuzzle(World& world, const Game& game);

/// Lists a guest who has just signed up, if their latest first attempt, of today or yesterday, has won.
void listOnDailyBoard(World& world, Account& account);

/// Refuses a hint for a daily puzzle during its day, and afterwards while it could help an attempt that still counts.
[[nodiscard]] Step<void> checkHints(const World& world, const Game& game);

/// The solver's advice. It takes some milliseconds, so it is for a job's thread.
[[nodiscard]] proto::Hint hintFor(const rules::Missile& position);

}  // namespace noughts::core
