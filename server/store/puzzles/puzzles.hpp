// The tables of puzzles. Each attempt has a row in `games`, and one in `puzzles` with its layout.
#pragma once

#include "server/core/puzzles/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

// These two do nothing for a game that is no puzzle.
void writePuzzle(Database& database, const core::Setup& setup);
void attachPuzzle(Database& database, core::Setup& setup);

void write(Database& database, const core::PuzzlePlayedRow& row);
void write(Database& database, const core::DailyRow& row);
void eraseDaily(Database& database, core::AccountId account);
[[nodiscard]] core::DailyRow readDaily(Database& database, core::AccountId account);

}  // namespace noughts::store
