// The deadlines of games by days, and the uptime in which they count.
#pragma once

#include "server/core/games/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::DeadlineRow& row);
void write(Database& database, const core::UptimeRow& row);

[[nodiscard]] std::optional<core::MoveDeadline> readDeadline(Database& database, core::GameNumber game);
[[nodiscard]] core::StoredDeadlines readDeadlines(Database& database);

/// The games that are due first, and when the next after them is.
struct DuePage {
    std::vector<core::GameNumber> games;
    std::optional<core::Uptime> nextDue;
};
[[nodiscard]] DuePage findGames(Database& database, core::DueGames key);

}  // namespace noughts::store
