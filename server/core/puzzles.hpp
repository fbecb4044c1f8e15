// What a puzzle has that other games lack: a layout to be found, and the daily board and streak.
#pragma once

#include "proto/requests.hpp"
#include "server/core/call.hpp"

namespace noughts::core {

/// Handles a game.create of the puzzle.
[[nodiscard]] Handled createPuzzle(Call& call, const proto::GameCreate& request);

/// The same layout again. Only a daily puzzle gets other launchers.
[[nodiscard]] Setup anotherAttempt(World& world, const Game& game);

/// Puts a puzzle that has ended with a result into its player's history, streak and board.
void scorePuzzle(World& world, const Game& game);

/// Lists the account on today's board, if it is no guest and its first attempt has won.
void listOnDailyBoard(World& world, Account& account);

/// The solver's advice. It takes some milliseconds, so it is for a job's thread.
[[nodiscard]] proto::Hint hintFor(const rules::Missile& position);

}  // namespace noughts::core
