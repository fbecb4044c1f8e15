#pragma once

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// A page of a board, in a time that does not grow with its players. The caller holds a transaction.
[[nodiscard]] proto::Answer readBoard(Database& database, const core::LeaderboardQuery& question);

/// Every entry of a board, best first. It takes many short reads in the order of the accounts, so that a player whose
/// score changes meanwhile is still there exactly once.
[[nodiscard]] std::vector<proto::Entry> readWholeBoard(Database& database, const core::LeaderboardId& board,
                                                       proto::Ranking ranking);

}  // namespace noughts::store
