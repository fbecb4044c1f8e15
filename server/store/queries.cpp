#include "server/store/archive.hpp"

#include <algorithm>
#include <limits>

#include "proto/accounts/blocks.hpp"
#include "proto/service/export.hpp"
#include "proto/shared/error.hpp"
#include "server/core/puzzles/views.hpp"
#include "server/core/standing/profile.hpp"
#include "server/store/leaderboard.hpp"
#include "server/store/oversight.hpp"
#include "server/store/rows.hpp"
#include "server/store/tournament_results.hpp"

namespace noughts::store {

namespace {

using namespace core;

constexpr std::int64_t kLatest = std::numeric_limits<std::int64_t>::max();
constexpr int kGamesCharted = 100;
constexpr int kDaysCharted = 365;
constexpr int kGamesOfASeries = 200;
constexpr int kReceivedChallengesListed = 100;

proto::Error noSuchPlayer() {
    return {.code = proto::ErrorCode::NotFound, .message = "There is no player of that name. Check its spelling."};
}

proto::Tally headToHead(Database& database, AccountId account, AccountId opponent) {
    proto::Tally tally;
    Query row = database.query("SELECT wins, draws, losses FROM head_to_head WHERE account = ? AND opponent = ?",
                               std::min(account, opponent), std::max(account, opponent));
    if (row.next()) row.read(tally.wins, tally.draws, tally.losses);
    if (account > opponent) std::swap(tally.wins, tally.losses);
    return tally;
}

std::vector<proto::User> blockedBy(Database& database, AccountId account) {
    std::vector<proto::User> users;
    for (const AccountId id : readBlocked(database, account)) {
        const AccountRow row = readAccountRow(database, id);
        users.push_back({row.name, row.kind});
    }
    return users;
}

}  // namespace

Archive::Archive(const std::filesystem::path& file) : database_(file, Access::ReadOnly), ids_(readGameIds(database_)) {}

proto::Answer Archive::answer(const ReadQuery& question) {
    proto::Answer found;
    const Overloaded read{
        [&](const LeaderboardQuery& board) { return readBoard(database_, board); },
        [&](const SeriesQuery& series) { return seriesUpTo(series.last); },
        [&](const FiguresQuery&) { return readFigures(database_); },
        [&](const MembersQuery& members) { return readMembers(database_, members, ids_); },
        [&](const AllGamesQuery& games) { return readAllGames(database_, games, ids_); },
        [&](const AuditLogQuery& acts) { return readActs(database_, acts); },
        [&](const TournamentQuery& one) { return readResults(database_, one); },
        [&](const PairingsQuery& pairings) { return readPairings(database_, pairings, ids_); },
        [&](const FinishedTournamentsQuery& list) { return readFinishedTournaments(database_, list); },
        [&](const auto& personal) -> proto::Answer {
            const auto account = find(personal.who);
            return account ? about(*account, personal) : noSuchPlayer();
        }};
    database_.transaction("BEGIN", [&] { unbox(Queries{}, [&](const auto& each) { found = read(each); }, question); });
    return found;
}

std::optional<AccountId> Archive::find(const Who& who) {
    const auto* by = std::get_if<ByName>(&who);
    return by != nullptr ? accountNamed(database_, by->nameKey) : std::get<AccountId>(who);
}

proto::Answer Archive::about(AccountId account, const ProfileQuery& question) {
    auto profile = profileOf(readAccountRow(database_, account), readShownStanding(database_, account),
                             dailyRecordOf(readDaily(database_, account), question.now));
    if (question.versus) {
        const auto opponent = find(*question.versus);
        if (!opponent) return noSuchPlayer();
        if (*opponent != account) profile.headToHead = headToHead(database_, account, *opponent);
    }
    return profile;
}

proto::Answer Archive::about(AccountId account, const GamesQuery& question) {
    proto::GamesPage page;
    Cursor cursor = question.cursor.value_or(Cursor{false, kLatest, kLatest});
    for (Query rows = database_.query(R"(SELECT ended_at, game FROM played
                                         WHERE ?4 AND account = ?1 AND (ended_at, game) < (?2, ?3)
                                         UNION ALL SELECT ended_at, game FROM practice_played
                                         WHERE ?7 AND account = ?1 AND (ended_at, game) < (?2, ?3)
                                         UNION ALL SELECT ended_at, game FROM puzzles_played
                                         WHERE ?5 AND account = ?1 AND (ended_at, game) < (?2, ?3) AND secret_until <= ?6
                                         ORDER BY ended_at DESC, game DESC)",
                                      account, cursor.key, cursor.id, question.twoSided, question.puzzles,
                                      question.asker == account ? Timestamp::max() : question.now, question.practice);
         rows.next();) {
        if (std::ssize(page.games) == question.limit) {
            page.next = cursor.text();
            break;
        }
        rows.read(cursor.key, cursor.id);
        const auto game = readGame(database_, GameNumber{cursor.id});
        if (!game) throwDamaged("a history names a missing game");
        page.games.push_back(readPastGame(database_, *game, account, ids_));
    }
    return page;
}

proto::Answer Archive::about(AccountId account, const RatingHistoryQuery& question) {
    proto::RatingHistory found;
    auto& points = found.history;
    const auto addLatest = [&](Timestamp before, int count) {
        const auto had = points.size();
        for (Query rows = database_.query(R"(SELECT played_at, rating FROM rating_history
                                             WHERE account = ? AND variant = ? AND played_at < ?
                                             ORDER BY played_at DESC, games DESC LIMIT ?)",
                                          account, rules::nameOf(question.variant), before, count);
             rows.next();) {
            auto& point = points.emplace_back();
            rows.read(point.at, point.rating);
        }
        return points.size() > had;
    };
    bool more = addLatest(Timestamp::max(), kGamesCharted);
    for (int day = 0; more && day < kDaysCharted; ++day) {
        more = addLatest(std::chrono::floor<std::chrono::days>(points.back().at), 1);
    }
    std::ranges::reverse(points);
    return found;
}

proto::Answer Archive::about(AccountId account, const ExportQuery& question) {
    proto::Export exported{.page = about(account, static_cast<const GamesQuery&>(question)).get<proto::GamesPage>()};
    if (!question.cursor) {
        exported.account = {proto::OwnData{.blocked = blockedBy(database_, account),
                                           .tournaments = readOwnTournaments(database_, account)}};
    }
    return exported;
}

proto::Answer Archive::about(AccountId account, const BlocksQuery& /*question*/) {
    return proto::BlocksListed{blockedBy(database_, account)};
}

proto::Answer Archive::about(AccountId account, const ReceivedChallengesQuery& question) {
    proto::ChallengesListed listed;
    for (Query rows = database_.query(
             "SELECT id FROM challenges WHERE recipient = ? AND expires_at > ? ORDER BY id DESC LIMIT ?", account,
             question.now, kReceivedChallengesListed);
         rows.next();) {
        const ChallengeRow challenge = readChallenge(database_, rows.take<std::int64_t>());
        listed.received.push_back(challengeOf(challenge, readAccountRow(database_, challenge.creator), false));
    }
    return listed;
}

proto::Answer Archive::about(AccountId account, const UserTournamentsQuery& question) {
    return readTournamentsOf(database_, account, question);
}

proto::Answer Archive::seriesUpTo(GameNumber last) {
    proto::Rounds series;
    bool swapped = false;
    std::optional<GameNumber> number = last;
    for (int read = 0; number && read < kGamesOfASeries; ++read) {
        const auto game = readGame(database_, *number);
        if (!game) break;  // It was removed as held by nobody, while its players still had it in memory.
        if (game->counts()) {
            const Outcome outcome = game->progress.outcome.value();
            proto::Round round{ids_.idOf(*number), outcome.winner, outcome.reason};
            const auto plies = static_cast<int>(game->progress.moves.size());
            if (outcome.winner) round.winnersMoves = game->turns().movesBy(*outcome.winner, plies);
            if (swapped && round.winner) round.winner = other(*round.winner);
            series.rounds.push_back(std::move(round));
        }
        swapped = swapped != game->setup.swapped;
        number = game->setup.previous;
    }
    std::ranges::reverse(series.rounds);
    return series;
}

}  // namespace noughts::store
