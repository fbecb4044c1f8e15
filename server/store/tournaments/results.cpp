#include "server/store/tournament_results.hpp"

#include <limits>

#include "proto/tournaments/following.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/views.hpp"
#include "server/store/rows.hpp"
#include "server/store/tournament_rows.hpp"

namespace noughts::store {

using namespace core;

namespace {

std::int64_t startOfPage(const std::optional<Cursor>& cursor) {
    return cursor ? cursor->id : std::numeric_limits<std::int64_t>::max();
}

std::optional<TournamentRow> tournamentWithCode(Database& database, const std::string& code) {
    const auto id = database.value<TournamentId>("SELECT id FROM tournaments WHERE code = ?", code);
    return id ? std::optional(readTournament(database, *id)) : std::nullopt;
}

proto::Entrant finalLine(Database& database, const TournamentRow& tournament, int number) {
    const EntrantRow entrant = readEntrant(database, tournament.id, number);
    return lineOf(tournament, entrant, readAccountRow(database, entrant.account), proto::EntrantStatus::Finished);
}

std::optional<proto::Entrant> finalEntry(Database& database, const TournamentRow& tournament,
                                         std::optional<AccountId> account) {
    const auto number =
        database.value<int>("SELECT number FROM entrants WHERE account = ? AND tournament = ?", account, tournament.id);
    return number ? std::optional(finalLine(database, tournament, *number)) : std::nullopt;
}

/// `ids` gives the newest first. Each entry is that of `player`.
proto::TournamentsPage pageOfTournaments(Database& database, Query ids, std::optional<AccountId> player,
                                         std::optional<AccountId> asker) {
    proto::TournamentsPage page;
    for (Cursor last; ids.next();) {
        if (page.tournaments.size() == limits::kTournamentsOfAPage) {
            page.next = last.text();
            break;
        }
        ids.read(last.id);
        const TournamentRow row = readTournament(database, TournamentId{last.id});
        page.tournaments.push_back({summaryOf(row, readAccountRow(database, row.organiser)),
                                    finalEntry(database, row, player), row.organiser == asker});
    }
    return page;
}

}  // namespace

proto::Answer readResults(Database& database, const TournamentQuery& question) {
    const auto row = tournamentWithCode(database, question.code);
    if (!row) return noSuchTournament();
    proto::TournamentShown shown{{summaryOf(*row, readAccountRow(database, row->organiser))},
                                 finalEntry(database, *row, question.asker),
                                 row->organiser == question.asker};
    for (Query rows = database.query(R"(SELECT number FROM entrants WHERE tournament = ? AND part != 'removed'
                                        ORDER BY rank, number LIMIT ? OFFSET ?)",
                                     row->id, question.limit, question.offset);
         rows.next();) {
        shown.tournament.standings.push_back(finalLine(database, *row, rows.take<int>()));
    }
    return shown;
}

proto::Answer readPairings(Database& database, const PairingsQuery& question, const GameIds& ids) {
    constexpr std::size_t kPairingsOfAPage = 100;
    constexpr int kPairingsLookedAt = 50'000;  // For those of one player, which no index finds.
    const auto row = tournamentWithCode(database, question.code);
    if (!row ||
        (question.onlyFor && row->organiser != question.onlyFor && !finalEntry(database, *row, question.onlyFor))) {
        return noSuchTournament();
    }
    proto::PairingsPage page;
    Cursor last;
    Query rows = database.query(R"(SELECT serial, round, x, o, game, result FROM pairings
                                   WHERE tournament = ? AND serial < ? ORDER BY serial DESC)",
                                row->id, startOfPage(question.before));
    for (int looked = 0; rows.next(); ++looked) {
        if (page.pairings.size() == kPairingsOfAPage || looked == kPairingsLookedAt) {
            page.next = last.text();
            break;
        }
        const PairingRow pairing = takePairing(rows, row->id);
        const auto [x, o] = pairing.players;
        last.id = pairing.serial;
        if (question.number && question.number != x && question.number != o) continue;
        page.pairings.push_back({pairing.game ? std::optional(ids.idOf(*pairing.game)) : std::nullopt, pairing.round,
                                 finalLine(database, *row, x).name,
                                 o != 0 ? std::optional(finalLine(database, *row, o).name) : std::nullopt,
                                 pairing.result});
    }
    return page;
}

proto::Answer readFinishedTournaments(Database& database, const FinishedTournamentsQuery& question) {
    constexpr Sql kEvery = "SELECT id FROM tournaments WHERE id < ? AND state = 'over' ORDER BY id DESC";
    constexpr Sql kPublic = R"(SELECT id FROM tournaments INDEXED BY finished_public_tournaments
                               WHERE id < ? AND state = 'over' AND public = 1 AND started_at IS NOT NULL
                                     AND (SELECT banned FROM accounts WHERE accounts.id = organiser) = 0
                               ORDER BY id DESC)";
    return pageOfTournaments(database, database.query(question.all ? kEvery : kPublic, startOfPage(question.before)),
                             question.asker, question.asker);
}

proto::Answer readTournamentsOf(Database& database, AccountId account, const UserTournamentsQuery& question) {
    const bool isOwn = question.asker == account;
    Query ids = database.query(R"(SELECT tournament FROM entrants JOIN tournaments ON id = tournament
                                  WHERE account = ?1 AND tournament < ?2 AND part != 'removed'
                                        AND state = 'over' AND started_at IS NOT NULL
                                  UNION SELECT id FROM tournaments
                                  WHERE ?3 AND organiser = ?1 AND id < ?2 AND state = 'over' AND started_at IS NOT NULL
                                  ORDER BY 1 DESC)",
                               account, startOfPage(question.before), isOwn);
    auto page = pageOfTournaments(database, std::move(ids), account, question.asker);
    for (proto::ListedTournament& each : page.tournaments) {
        if (each.isPublic || isOwn || each.yours || question.isAdmins) continue;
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
