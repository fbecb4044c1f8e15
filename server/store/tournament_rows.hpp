// Writing and reading the rows of tournaments. The caller holds a transaction.
#pragma once

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::TournamentRow& row);
void write(Database& database, const core::EntrantRow& row);
void write(Database& database, const core::DropEntrant& drop);
void write(Database& database, const core::PairingRow& row);
void write(Database& database, const core::RenameInTournament& rename);
void write(Database& database, const core::HandOverTournaments& change);

/// Each is for a row that exists.
[[nodiscard]] core::TournamentRow readTournament(Database& database, core::TournamentId id);
[[nodiscard]] core::EntrantRow readEntrant(Database& database, core::TournamentId id, int number);

/// serial, round, x, o, game, result
[[nodiscard]] core::PairingRow takePairing(Query& query, core::TournamentId id);

/// Completes the setup of a game that belongs to a tournament.
void readTournamentLink(Database& database, core::Setup& setup);

[[nodiscard]] core::StoredTournaments readUnfinishedTournaments(Database& database);

}  // namespace noughts::store
