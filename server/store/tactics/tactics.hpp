// The table of tries at tactics. history/ erases a deleted account's.
#pragma once

#include "server/core/tactics/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::TacticTryRow& row);

/// Oldest first. Without a `variant`, those of every game.
[[nodiscard]] std::vector<proto::TacticTry> readTacticTries(Database& database, core::AccountId account,
                                                            std::optional<std::string_view> variant = std::nullopt);

[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account, const core::TacticTriesQuery& query);

}  // namespace noughts::store
