// Finished tournaments, and the pairings of any. The caller holds a transaction.
#pragma once

#include "proto/tournaments/tournament.hpp"
#include "server/core/game_ids.hpp"
#include "server/core/questions.hpp"
#include "server/store/sqlite.hpp"

namespace noughts::store {

[[nodiscard]] proto::Answer readResults(Database& database, const core::TournamentQuestion& question);
[[nodiscard]] proto::Answer readPairings(Database& database, const core::PairingsQuestion& question,
                                         const core::GameIds& ids);
[[nodiscard]] proto::Answer readFinishedTournaments(Database& database,
                                                    const core::FinishedTournamentsQuestion& question);
[[nodiscard]] proto::Answer readTournamentsOf(Database& database, core::AccountId account,
                                              const core::UserTournamentsQuestion& question);

[[nodiscard]] std::vector<proto::OwnTournament> readOwnTournaments(Database& database, core::AccountId account);

}  // namespace noughts::store
