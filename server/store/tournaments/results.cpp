// Queries about finished tournaments, and about the pairings of any tournament.

#include <map>

#include "proto/tournaments/exporting.hpp"
#include "proto/tournaments/following.hpp"
#include "server/core/tournaments/knockout/bracket.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/views.hpp"
#include "server/store/accounts/accounts.hpp"
#include "server/store/tournaments/tournaments.hpp"
#include "views/games.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// Nothing for one of a class that the viewer is not in.
std::optional<TournamentRow> tournamentWithCode(Database& database, const std::string& code,
                                                const TournamentViewer& viewer) {
    const auto id = database.value<TournamentId>("SELECT id FROM tournaments WHERE code = ?", code);
    if (!id) return std::nullopt;
    TournamentRow row = readTournament(database, *id);
    return viewer.maySee(row) ? std::optional(std::move(row)) : std::nullopt;
}

proto::Entrant finalLine(Database& database, const TournamentRow& tournament, int number) {
    const EntrantRow entrant = readEntrant(database, tournament.id, number);
    const AccountRow account = readAccountRow(database, entrant.account);
    const auto owner = account.owner ? std::optional(readAccountRow(database, *account.owner)) : std::nullopt;
    return lineOf(tournament, entrant, account, owner ? &*owner : nullptr, proto::EntrantStatus::Finished);
}

std::vector<proto::BracketMatch> finalBracket(Database& database, const TournamentRow& knockout) {
    std::map<int, int> seeded;
    Query seeds = database.query("SELECT seed, number FROM entrants WHERE tournament = ? AND seed > 0", knockout.id);
    for (int seed = 0, number = 0; seeds.next(seed, number);) seeded[seed] = number;
    std::map<std::int64_t, PairingRow> pairings;
    Query rows =
        database.query("SELECT serial, round, x, o, game, result FROM pairings WHERE tournament = ?", knockout.id);
    for (PairingRow pairing; rows.next(pairing);) pairings[pairing.serial] = pairing;
    const GameIds ids = readGameIds(database);
    return shownBracket(
        bracketOf(seeded, pairings), [&](int number) { return finalLine(database, knockout, number).name; },
        [&](GameNumber game) { return ids.idOf(game); });
}

/// Without its id and players.
proto::TournamentGame exportedGame(const TournamentRow& tournament, const PairingRow& pairing, const GameRow& game) {
    const match::State& state = game.progress;
    const auto match = match::Match::restore({.variant = tournament.variant}, state);
    if (!match) throwDamaged("a game has an illegal move");
    return {.tournament = {shownCode(tournament.code), pairing.round},
            .variant = rules::nameOf(tournament.variant),
            .time = tournament.time,
            .rated = game.setup.rated,
            .moves = game.progress.moves,
            .openingPlies = game.setup.openingPlies,
            .moveTimes = game.progress.moveTimes,
            .result = views::resultOf(*match).value(),
            .counted = pairing.result,
            .startedAt = game.setup.startedAt,
            .endedAt = game.progress.endedAt.value()};
}

std::optional<proto::Entrant> finalEntry(Database& database, const TournamentRow& tournament,
                                         std::optional<AccountId> account) {
    const auto number =
        database.value<int>("SELECT number FROM entrants WHERE account = ? AND tournament = ?", account, tournament.id);
    return number ? std::optional(finalLine(database, tournament, *number)) : std::nullopt;
}

/// Lists the tournaments that `ids` finds and the viewer may see, newest first, each with the result of `player` in it.
proto::TournamentsPage pageOfTournaments(Database& database, Query ids, std::optional<AccountId> player,
                                         const TournamentViewer& viewer) {
    proto::TournamentsPage page;
    Cursor last;
    while (page.tournaments.size() < limits::kTournamentsOfAPage && ids.next(last.id)) {
        const TournamentRow row = readTournament(database, TournamentId{last.id});
        if (viewer.maySee(row)) page.tournaments.push_back(listedTournament(database, row, player, viewer));
    }
    if (ids.next()) page.next = last.text();
    return page;
}

}  // namespace

proto::ListedTournament listedTournament(Database& database, const TournamentRow& row, std::optional<AccountId> player,
                                         const TournamentViewer& viewer) {
    return {summaryOf(row, readAccountRow(database, row.organiser)), finalEntry(database, row, player),
            viewer.runs(row)};
}

proto::Answer answerTo(Database& database, const TournamentQuery& query) {
    const auto row = tournamentWithCode(database, query.code, query.viewer);
    if (!row) return noSuchTournament();
    proto::TournamentShown shown{{summaryOf(*row, readAccountRow(database, row->organiser))},
                                 finalEntry(database, *row, query.viewer.account),
                                 query.viewer.runs(*row)};
    Query rows = database.query(R"(SELECT number FROM entrants WHERE tournament = ? AND part != 'removed'
                                   ORDER BY rank, number LIMIT ? OFFSET ?)",
                                row->id, query.limit, query.offset);
    for (int number = 0; rows.next(number);) shown.tournament.standings.push_back(finalLine(database, *row, number));
    if (row->isKnockout() && row->startedAt) shown.tournament.bracket = finalBracket(database, *row);
    return shown;
}

proto::Answer answerTo(Database& database, const PairingsQuery& query) {
    constexpr std::size_t kPairingsOfAPage = 100;
    constexpr int kPairingsLookedAt = 50'000;  // No index finds one player's pairings, so all are scanned.
    const auto row = tournamentWithCode(database, query.code, query.viewer);
    if (!row || (query.onlyFor && row->organiser != query.onlyFor && !finalEntry(database, *row, query.onlyFor))) {
        return noSuchTournament();
    }
    const GameIds ids = readGameIds(database);
    proto::PairingsPage page;
    Query rows = database.query(R"(SELECT serial, round, x, o, game, result FROM pairings
                                   WHERE tournament = ? AND serial < ? ORDER BY serial DESC)",
                                row->id, startOfPage(query.before));
    PairingRow pairing;
    for (int looked = 0; page.pairings.size() < kPairingsOfAPage && looked < kPairingsLookedAt && rows.next(pairing);
         ++looked) {
        const auto [x, o] = pairing.players;
        if (query.number && query.number != x && query.number != o) continue;
        page.pairings.push_back({pairing.game ? std::optional(ids.idOf(*pairing.game)) : std::nullopt, pairing.round,
                                 finalLine(database, *row, x).name,
                                 o != 0 ? std::optional(finalLine(database, *row, o).name) : std::nullopt,
                                 pairing.result});
    }
    if (rows.next()) page.next = Cursor{.id = pairing.serial}.text();
    return page;
}

proto::Answer answerTo(Database& database, const TournamentGamesQuery& query) {
    constexpr int kPairingsOfAPage = 100;
    const auto row = tournamentWithCode(database, query.code, query.viewer);
    if (!row) return noSuchTournament();
    const GameIds ids = readGameIds(database);
    std::map<int, proto::TournamentPlayer> players;
    const auto player = [&](int number) {
        if (!players.contains(number)) {
            const proto::Entrant line = finalLine(database, *row, number);
            players[number] = {number, line.name, line.kind, line.owner};
        }
        return players.at(number);
    };

    proto::TournamentGamesPage page;
    Query rows = database.query(R"(SELECT serial, round, x, o, game, result FROM pairings
                                   WHERE tournament = ? AND serial > ? ORDER BY serial)",
                                row->id, query.after.value_or(Cursor{}).id);
    PairingRow pairing;
    for (int looked = 0; looked < kPairingsOfAPage && rows.next(pairing); ++looked) {
        const auto game = pairing.game ? readGameRow(database, *pairing.game) : std::nullopt;
        if (!game || !game->progress.outcome) continue;
        proto::TournamentGame& exported = page.games.emplace_back(exportedGame(*row, pairing, *game));
        exported.id = ids.idOf(game->setup.number);
        exported.players = {player(pairing.players.x), player(pairing.players.o)};
    }
    if (rows.next()) page.next = Cursor{.id = pairing.serial}.text();
    return page;
}

proto::Answer answerTo(Database& database, const FinishedTournamentsQuery& query) {
    constexpr Sql kEvery =
        "SELECT id FROM tournaments WHERE id < ? AND state = 'over' AND class IS NULL ORDER BY id DESC";
    constexpr Sql kPublic = R"(SELECT id FROM tournaments INDEXED BY finished_public_tournaments
                               WHERE id < ? AND state = 'over' AND public = 1 AND started_at IS NOT NULL
                                     AND (SELECT banned FROM accounts WHERE accounts.id = organiser) = 0
                               ORDER BY id DESC)";
    return pageOfTournaments(database, database.query(query.all ? kEvery : kPublic, startOfPage(query.before)),
                             query.viewer.account, query.viewer);
}

proto::Answer answerTo(Database& database, AccountId account, const UserTournamentsQuery& query) {
    const bool isOwn = query.viewer.account == account;
    Query ids = database.query(R"(SELECT tournament FROM entrants JOIN tournaments ON id = tournament
                                  WHERE account = ?1 AND tournament < ?2 AND part != 'removed'
                                        AND state = 'over' AND started_at IS NOT NULL
                                  UNION SELECT id FROM tournaments
                                  WHERE ?3 AND organiser = ?1 AND id < ?2 AND state = 'over' AND started_at IS NOT NULL
                                  ORDER BY 1 DESC)",
                               account, startOfPage(query.before), isOwn);
    auto page = pageOfTournaments(database, std::move(ids), account, query.viewer);
    for (proto::ListedTournament& each : page.tournaments) {
        if (each.isPublic || each.classId || isOwn || each.yours || query.isAdmins) continue;
        each.code.reset();
    }
    return page;
}

std::vector<proto::OwnTournament> readOwnTournaments(Database& database, AccountId account) {
    std::vector<proto::OwnTournament> all;
    for (Query rows = database.query(R"(SELECT code, name, created_at, organiser = ?1, number IS NOT NULL, nickname
                                        FROM tournaments LEFT JOIN entrants ON account = ?1 AND tournament = id
                                        WHERE id IN (SELECT tournament FROM entrants WHERE account = ?1
                                                     UNION SELECT id FROM tournaments WHERE organiser = ?1)
                                        ORDER BY id DESC LIMIT ?2)",
                                     account, limits::kExportedTournaments);
         rows.next();) {
        proto::OwnTournament& own = all.emplace_back();
        rows.read(own.code, own.name, own.createdAt, own.organised, own.joined, own.nickname);
        own.code = shownCode(own.code);
    }
    return all;
}

}  // namespace noughts::store
