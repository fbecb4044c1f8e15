// Erasing a deleted account. Moves wait behind each transaction, so a long history goes in portions.
#pragma once

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// Erases all of the account but its board entries and what exceeds one portion of its history.
void write(Database& database, const core::EraseTraces& erase);

/// An account whose history has not all been erased yet.
[[nodiscard]] std::optional<core::AccountId> nextErasure(Database& database);

void erasePortion(Database& database, core::AccountId account);

}  // namespace noughts::store
