// The reads of admins. They may walk whole tables.
#pragma once

#include "server/core/games/game_ids.hpp"
#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// Only the figures that are on disk.
[[nodiscard]] proto::Figures readFigures(Database& database);

[[nodiscard]] proto::MembersPage readMembers(Database& database, const core::MembersQuery& question,
                                             const core::GameIds& ids);
[[nodiscard]] proto::GamesPage readAllGames(Database& database, const core::AllGamesQuery& question,
                                            const core::GameIds& ids);
[[nodiscard]] proto::ActsPage readActs(Database& database, const core::AuditLogQuery& question);

}  // namespace noughts::store
