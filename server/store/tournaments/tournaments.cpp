#include "server/store/tournaments/tournaments.hpp"

namespace noughts::store {

using namespace core;

namespace {

StoredTournament readUnfinishedTournament(Database& database, TournamentId id) {
    StoredTournament stored{.row = readTournament(database, id)};
    for (const int number : database.values<int>("SELECT number FROM entrants WHERE tournament = ?", id)) {
        stored.entrants.push_back(readEntrant(database, id, number));
    }
    constexpr Sql kOpen = R"(SELECT serial, round, x, o, game, result FROM pairings INDEXED BY open_pairings
                             WHERE tournament = ? AND result = 'playing' ORDER BY serial)";
    constexpr Sql kAll = "SELECT serial, round, x, o, game, result FROM pairings WHERE tournament = ? ORDER BY serial";
    Query pairings = database.query(stored.row.isArena() ? kOpen : kAll, id);
    for (PairingRow row{.tournament = id}; pairings.next(row);) stored.pairings.push_back(row);
    Query pairs = database.query(R"(SELECT first, second, next_x, opening, meetings, results, firsts_wins,
                                           firsts_pairings, seconds_pairings
                                    FROM arena_pairs WHERE tournament = ?)",
                                 id);
    for (PairRow row{.tournament = id};
         pairs.next(row.first, row.second, row.nextX, row.opening, row.meetings, row.results, row.firstsWins,
                    row.firstsPairings, row.secondsPairings);) {
        stored.pairs.push_back(row);
    }
    database.query("SELECT ifnull(max(serial), 0) FROM pairings WHERE tournament = ?", id).next(stored.lastSerial);
    return stored;
}

}  // namespace

void write(Database& database, const TournamentRow& row) {
    database.run(
        R"(INSERT INTO tournaments (id, name, rounds, state, round, players, time_left_ms, state_since, started_at,
                                    code, organiser, format, rated, public, admits, minutes, break_ms, created_at,
                                    ranked_by, opening_plies, bots_opening_plies, opening_seed, one_bot_per_owner,
                                    tie_break_plies, starts_at, class, weekly, planned_rounds, variant, time_s,
                                    increment_s)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET name = ?2, rounds = ?3, state = ?4, round = ?5, players = ?6,
                                          time_left_ms = ?7, state_since = ?8, started_at = ?9)",
        row.id, row.name, row.rounds, row.state, row.round, row.players, row.timeLeft, row.stateSince, row.startedAt,
        row.code, row.organiser, row.format, row.rated, row.isPublic, row.admits, row.minutes, row.rest, row.createdAt,
        row.rankedBy, row.openingPlies, row.botsOpeningPlies, row.openingSeed, row.oneBotPerOwner, row.tieBreakPlies,
        row.startsAt, row.classId, row.isWeekly, row.plannedRounds, Terms{row.variant, row.time});
}

void write(Database& database, const EntrantRow& row) {
    const proto::EntrantTally& tally = row.tally;
    database.run(R"(INSERT INTO entrants (tournament, number, account, nickname, part, wins, draws, losses, byes,
                                          walkovers, bonus, streak, lean, last_opponent, rank, buchholz,
                                          strength, margin, pairings, seed)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (tournament, number) DO UPDATE SET
                        nickname = ?4, part = ?5, wins = ?6, draws = ?7, losses = ?8, byes = ?9, walkovers = ?10,
                        bonus = ?11, streak = ?12, lean = ?13, last_opponent = ?14, rank = ?15, buchholz = ?16,
                        strength = ?17, margin = ?18, pairings = ?19, seed = ?20)",
                 row.tournament, row.number, row.account, nullIfEmpty(row.nickname), row.part, tally.wins, tally.draws,
                 tally.losses, tally.byes, tally.walkovers, tally.bonus, tally.streak, row.lean, row.lastOpponent,
                 row.rank, row.buchholz, row.strength, row.margin, row.pairings, row.seed);
}

void write(Database& database, const DropEntrant& drop) {
    database.run("DELETE FROM entrants WHERE tournament = ? AND number = ?", drop.tournament, drop.number);
}

void write(Database& database, const PairingRow& row) {
    database.run(R"(INSERT INTO pairings (tournament, serial, round, x, o, game, result) VALUES (?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (tournament, serial) DO UPDATE SET game = ?6, result = ?7)",
                 row.tournament, row.serial, row.round, row.players, row.game, row.result);
}

void write(Database& database, const PairRow& row) {
    database.run(R"(INSERT INTO arena_pairs (tournament, first, second, next_x, opening, meetings, results, firsts_wins,
                                             firsts_pairings, seconds_pairings)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT DO UPDATE SET next_x = ?4, opening = ?5, meetings = ?6, results = ?7, firsts_wins = ?8,
                                              firsts_pairings = ?9, seconds_pairings = ?10)",
                 row.tournament, row.first, row.second, row.nextX, row.opening, row.meetings, row.results,
                 row.firstsWins, row.firstsPairings, row.secondsPairings);
}

void write(Database& database, const DropPair& drop) {
    database.run("DELETE FROM arena_pairs WHERE tournament = ? AND first = ? AND second = ?", drop.tournament,
                 drop.first, drop.second);
}

void write(Database& database, const DropPairs& drop) {
    database.run("DELETE FROM arena_pairs WHERE tournament = ?", drop.tournament);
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

void eraseNicknames(Database& database, AccountId account) {
    database.run("UPDATE entrants SET nickname = NULL WHERE account = ? AND nickname IS NOT NULL", account);
}

TournamentRow readTournament(Database& database, TournamentId id) {
    Query found = database.query(R"(SELECT name, rounds, state, round, players, time_left_ms, state_since, started_at,
                                           code, organiser, format, rated, public, admits, minutes, break_ms,
                                           created_at, ranked_by, opening_plies, bots_opening_plies, opening_seed,
                                           one_bot_per_owner, tie_break_plies, starts_at, class, weekly, planned_rounds,
                                           variant, time_s, increment_s
                                    FROM tournaments WHERE id = ?)",
                                 id);
    if (!found.next()) throwDamaged("a tournament is missing");
    TournamentRow row{.id = id};
    found.read(row.name, row.rounds, row.state, row.round, row.players, row.timeLeft, row.stateSince, row.startedAt,
               row.code, row.organiser, row.format, row.rated, row.isPublic, row.admits, row.minutes, row.rest,
               row.createdAt, row.rankedBy, row.openingPlies, row.botsOpeningPlies, row.openingSeed, row.oneBotPerOwner,
               row.tieBreakPlies, row.startsAt, row.classId, row.isWeekly, row.plannedRounds);
    const Terms terms = found.take<Terms>();
    row.variant = terms.variant;
    row.time = terms.time.value();
    return row;
}

EntrantRow readEntrant(Database& database, TournamentId id, int number) {
    Query found = database.query(R"(SELECT account, nickname, part, wins, draws, losses, byes, walkovers, bonus, streak,
                                           lean, last_opponent, rank, buchholz, strength, margin, pairings, seed
                                    FROM entrants WHERE tournament = ? AND number = ?)",
                                 id, number);
    if (!found.next()) throwDamaged("a tournament's player is missing");
    EntrantRow row{.tournament = id, .number = number};
    proto::EntrantTally& tally = row.tally;
    found.read(row.account, row.nickname, row.part, tally.wins, tally.draws, tally.losses, tally.byes, tally.walkovers,
               tally.bonus, tally.streak, row.lean, row.lastOpponent, row.rank, row.buchholz, row.strength, row.margin,
               row.pairings, row.seed);
    return row;
}

void attachTournament(Database& database, Setup& setup) {
    if (!setup.terms.time || setup.host) return;  // A tournament's games are all timed and online.
    Query found = database.query(R"(SELECT id, code, public, pairings.round, x, o,
                                        (SELECT nickname FROM entrants WHERE tournament = id AND number = x),
                                        (SELECT nickname FROM entrants WHERE tournament = id AND number = o), organiser,
                                        class
                                    FROM pairings JOIN tournaments ON id = tournament WHERE game = ?)",
                                 setup.number);
    TournamentLink link;
    if (found.next(link.tournament, link.code, link.isPublic, link.round, link.players, link.nicknames, link.organiser,
                   link.classId)) {
        attach(setup, std::move(link));
    }
}

StoredTournaments readUnfinishedTournaments(Database& database) {
    StoredTournaments stored;
    stored.last = database.value<TournamentId>("SELECT max(id) FROM tournaments").value_or(TournamentId{});
    Query ids = database.query("SELECT id FROM tournaments INDEXED BY unfinished_tournaments WHERE state != 'over'");
    for (TournamentId id{}; ids.next(id);) stored.unfinished.push_back(readUnfinishedTournament(database, id));
    stored.weekly = readWeeklyTournaments(database);
    return stored;
}

}  // namespace noughts::store
