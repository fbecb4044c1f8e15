// The tables of tournaments, their entrants and their pairings.
#pragma once

#include "proto/tournaments/following.hpp"
#include "server/core/tournaments/records.hpp"
#include "server/store/games/games.hpp"

namespace noughts::store {

/// The columns serial, round, x, o, game and result.
inline void readColumns(Query& query, core::PairingRow& row) {
    query.read(row.serial, row.round, row.players, row.game, row.result);
}

void write(Database& database, const core::TournamentRow& row);
void write(Database& database, const core::EntrantRow& row);
void write(Database& database, const core::DropEntrant& drop);
void write(Database& database, const core::PairingRow& row);
void write(Database& database, const core::PairRow& row);
void write(Database& database, const core::DropPair& drop);
void write(Database& database, const core::DropPairs& drop);
void write(Database& database, const core::RenameInTournament& rename);
void write(Database& database, const core::HandOverTournaments& change);
void write(Database& database, const core::WeeklyRow& row);
void write(Database& database, const core::DropWeekly& drop);
void write(Database& database, const core::CloseSeason& close);
void write(Database& database, const core::DisownTournaments& disown);
void eraseNicknames(Database& database, core::AccountId account);

// The row must exist.
[[nodiscard]] core::TournamentRow readTournament(Database& database, core::TournamentId id);
[[nodiscard]] core::EntrantRow readEntrant(Database& database, core::TournamentId id, int number);

/// Does nothing for a game outside any tournament.
void attachTournament(Database& database, core::Setup& setup);

[[nodiscard]] core::StoredTournaments readUnfinishedTournaments(Database& database);
[[nodiscard]] std::vector<core::WeeklyRow> readWeeklyTournaments(Database& database);

/// A finished tournament, with the result of `player` in it.
[[nodiscard]] proto::ListedTournament listedTournament(Database& database, const core::TournamentRow& row,
                                                       std::optional<core::AccountId> player,
                                                       const core::TournamentViewer& viewer);

/// Those that the account has joined or organised, for its export.
[[nodiscard]] std::vector<proto::OwnTournament> readOwnTournaments(Database& database, core::AccountId account);

[[nodiscard]] proto::Answer answerTo(Database& database, const core::TournamentQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::PairingsQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::TournamentGamesQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::FinishedTournamentsQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::SeasonQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account,
                                     const core::UserTournamentsQuery& query);

}  // namespace noughts::store
