// Storing what games and deeds change. The caller holds a transaction.
#pragma once

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::StandingRow& row);
void write(Database& database, const core::UnlockRow& row);
void write(Database& database, const core::RatingRow& row);
void write(Database& database, const core::PreviousGameRow& row);
void write(Database& database, const core::OpponentCountRow& row);
void write(Database& database, const core::PlayedRow& row);
void write(Database& database, const core::PuzzlePlayedRow& row);
void write(Database& database, const core::DailyRow& row);
void write(Database& database, const core::AddHeadToHead& add);

/// All but the account's entries on the boards.

}  // namespace noughts::store
