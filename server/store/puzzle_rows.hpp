// The row that a puzzle has beside its row in `games`. For any other game these do nothing.
#pragma once

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// Completes a setup that has been read from `games`.
void readPuzzle(Database& database, core::Setup& setup);

void writePuzzle(Database& database, const core::Setup& setup);

}  // namespace noughts::store
