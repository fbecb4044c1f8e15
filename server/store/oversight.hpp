// The reads of admins. They may walk whole tables.
#pragma once

#include "server/core/game_ids.hpp"
#include "server/core/questions.hpp"
#include "server/store/sqlite.hpp"

namespace noughts::store {

/// Only the figures that are on disk.
[[nodiscard]] proto::Figures readFigures(Database& database);

[[nodiscard]] proto::MembersPage readMembers(Database& database, const core::MembersQuestion& question,
                                             const core::GameIds& ids);
[[nodiscard]] proto::GamesPage readAllGames(Database& database, const core::AllGamesQuestion& question,
                                            const core::GameIds& ids);
[[nodiscard]] proto::ActsPage readActs(Database& database, const core::ActsQuestion& question);

}  // namespace noughts::store
