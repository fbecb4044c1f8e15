// Finished tournaments, and the pairings of any. The caller holds a transaction.
#pragma once

#include "proto/tournaments/tournament.hpp"
#include "server/core/games/game_ids.hpp"
#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

[[nodiscard]] proto::Answer readResults(Database& database, const core::TournamentQuery& question);
[[nodiscard]] proto::Answer readPairings(Database& database, const core::PairingsQuery& question,
                                         const core::GameIds& ids);
[[nodiscard]] proto::Answer readFinishedTournaments(Database& database, const core::FinishedTournamentsQuery& question);
[[nodiscard]] proto::Answer readTournamentsOf(Database& database, core::AccountId account,
                                              const core::UserTournamentsQuery& question);

[[nodiscard]] std::vector<proto::OwnTournament> readOwnTournaments(Database& database, core::AccountId account);

}  // namespace noughts::store
