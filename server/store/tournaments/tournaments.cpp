#include "server/store/tournament_rows.hpp"

#include "server/store/columns.hpp"

namespace noughts::store {

using namespace core;

namespace {

StoredTournament readUnfinishedTournament(Database& database, TournamentId id) {
    StoredTournament stored{.row = readTournament(database, id)};
    for (Query rows = database.query("SELECT number FROM entrants WHERE tournament = ?", id); rows.next();) {
        stored.entrants.push_back(readEntrant(database, id, rows.take<int>()));
    }
    constexpr Sql kOpen = R"(SELECT serial, round, x, o, game, result FROM pairings INDEXED BY open_pairings
                             WHERE tournament = ? AND result = 'playing' ORDER BY serial)";
    constexpr Sql kAll = "SELECT serial, round, x, o, game, result FROM pairings WHERE tournament = ? ORDER BY serial";
    for (Query rows = database.query(stored.row.isArena() ? kOpen : kAll, id); rows.next();) {
        stored.pairings.push_back(takePairing(rows, id));
    }
    stored.lastSerial =
        database.value<std::int64_t>("SELECT max(serial) FROM pairings WHERE tournament = ?", id).value_or(0);
    return stored;
}

}  // namespace

void write(Database& database, const TournamentRow& row) {
    Query save = database.query(
        R"(INSERT INTO tournaments (id, name, rounds, state, round, players, time_left_ms, state_since, started_at,
                                    code, organiser, format, rated, public, admits, minutes, break_ms, created_at,
                                    variant, time_s, increment_s)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET name = ?2, rounds = ?3, state = ?4, round = ?5, players = ?6,
                                          time_left_ms = ?7, state_since = ?8, started_at = ?9)",
        row.id, row.name, row.rounds, row.state, row.round, row.players, row.timeLeft, row.stateSince, row.startedAt,
        row.code, row.organiser, row.format, row.rated, row.isPublic, row.admits, row.minutes, row.rest, row.createdAt);
    bindTerms(save, {row.variant, row.time});
    save.next();
}

void write(Database& database, const EntrantRow& row) {
    const proto::EntrantTally& tally = row.tally;
    database.run(R"(INSERT INTO entrants (tournament, number, account, nickname, part, wins, draws, losses, byes,
                                          walkovers, bonus, streak, lean, last_opponent, rank, buchholz)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (tournament, number) DO UPDATE SET
                        nickname = ?4, part = ?5, wins = ?6, draws = ?7, losses = ?8, byes = ?9, walkovers = ?10,
                        bonus = ?11, streak = ?12, lean = ?13, last_opponent = ?14, rank = ?15, buchholz = ?16)",
                 row.tournament, row.number, row.account, nullIfEmpty(row.nickname), row.part, tally.wins, tally.draws,
                 tally.losses, tally.byes, tally.walkovers, tally.bonus, tally.streak, row.lean, row.lastOpponent,
                 row.rank, row.buchholz);
}

void write(Database& database, const DropEntrant& drop) {
    database.run("DELETE FROM entrants WHERE tournament = ? AND number = ?", drop.tournament, drop.number);
}

void write(Database& database, const PairingRow& row) {
    database.run(R"(INSERT INTO pairings (tournament, serial, round, x, o, game, result) VALUES (?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (tournament, serial) DO UPDATE SET game = ?6, result = ?7)",
                 row.tournament, row.serial, row.round, row.players.x, row.players.o, row.game, row.result);
}

void write(Database& database, const RenameInTournament& rename) {
    if (!rename.number) return database.run("UPDATE tournaments SET name = ? WHERE code = ?", rename.name, rename.code);
    database.run(R"(UPDATE entrants SET nickname = ?
                    WHERE tournament = (SELECT id FROM tournaments WHERE code = ?) AND number = ?
                          AND (SELECT deleted FROM accounts WHERE id = account) = 0)",
                 rename.name, rename.code, rename.number);
}

void write(Database& database, const HandOverTournaments& change) {
    database.run("UPDATE tournaments SET organiser = ? WHERE organiser = ?", change.to, change.from);
}

TournamentRow readTournament(Database& database, TournamentId id) {
    Query found = database.query(R"(SELECT name, rounds, state, round, players, time_left_ms, state_since, started_at,
                                           code, organiser, format, rated, public, admits, minutes, break_ms,
                                           created_at, variant, time_s, increment_s
                                    FROM tournaments WHERE id = ?)",
                                 id);
    if (!found.next()) throwDamaged("a tournament is missing");
    TournamentRow row{.id = id};
    found.read(row.name, row.rounds, row.state, row.round, row.players, row.timeLeft, row.stateSince, row.startedAt,
               row.code, row.organiser, row.format, row.rated, row.isPublic, row.admits, row.minutes, row.rest,
               row.createdAt);
    const Terms terms = takeTerms(found);
    row.variant = terms.variant;
    row.time = terms.time.value();
    return row;
}

EntrantRow readEntrant(Database& database, TournamentId id, int number) {
    Query found = database.query(R"(SELECT account, nickname, part, wins, draws, losses, byes, walkovers, bonus, streak,
                                           lean, last_opponent, rank, buchholz
                                    FROM entrants WHERE tournament = ? AND number = ?)",
                                 id, number);
    if (!found.next()) throwDamaged("a tournament's player is missing");
    EntrantRow row{.tournament = id, .number = number};
    proto::EntrantTally& tally = row.tally;
    found.read(row.account, row.nickname, row.part, tally.wins, tally.draws, tally.losses, tally.byes, tally.walkovers,
               tally.bonus, tally.streak, row.lean, row.lastOpponent, row.rank, row.buchholz);
    return row;
}

PairingRow takePairing(Query& query, TournamentId id) {
    PairingRow row{.tournament = id};
    query.read(row.serial, row.round, row.players.x, row.players.o, row.game, row.result);
    return row;
}

void readTournamentLink(Database& database, Setup& setup) {
    Query found = database.query(R"(SELECT id, code, public, pairings.round, x, o,
                                        (SELECT nickname FROM entrants WHERE tournament = id AND number = x),
                                        (SELECT nickname FROM entrants WHERE tournament = id AND number = o), organiser
                                    FROM pairings JOIN tournaments ON id = tournament WHERE game = ?)",
                                 setup.number);
    if (!found.next()) return;
    TournamentLink link;
    found.read(link.tournament, link.code, link.isPublic, link.round, link.players.x, link.players.o, link.nicknames.x,
               link.nicknames.o, link.organiser);
    attach(setup, std::move(link));
}

StoredTournaments readUnfinishedTournaments(Database& database) {
    StoredTournaments stored;
    stored.last = database.value<TournamentId>("SELECT max(id) FROM tournaments").value_or(TournamentId{});
    for (Query rows =
             database.query("SELECT id FROM tournaments INDEXED BY unfinished_tournaments WHERE state != 'over'");
         rows.next();) {
        stored.unfinished.push_back(readUnfinishedTournament(database, rows.take<TournamentId>()));
    }
    return stored;
}

}  // namespace noughts::store
