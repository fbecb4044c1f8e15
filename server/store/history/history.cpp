#include "server/store/history/history.hpp"

#include <array>

#include "server/core/games/views.hpp"
#include "server/core/puzzles/views.hpp"
#include "server/store/accounts/accounts.hpp"
#include "server/store/puzzles/puzzles.hpp"
#include "server/store/tournaments/tournaments.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// As Game::isOpenTo().
bool isOpenTo(Database& database, const Setup& setup, std::optional<AccountId> viewer) {
    const std::array accounts{setup.seats.x.account, setup.seats.o.account, setup.host.value_or(setup.seats.x.account)};
    return std::ranges::any_of(accounts, [&](AccountId each) { return each == viewer; }) ||
           std::ranges::all_of(accounts, [&](AccountId each) { return maySee(database, viewer, each); });
}

}  // namespace

std::optional<GameRow> readGame(Database& database, GameNumber number) {
    auto game = readGameRow(database, number);
    if (game) {
        attachPuzzle(database, game->setup);
        attachTournament(database, game->setup);
    }
    return game;
}

proto::PastGame readPastGame(Database& database, const GameRow& game, AccountId owner, const GameIds& ids) {
    const BySide<AccountRow> seated{readAccountRow(database, game.setup.seats.x.account),
                                    readAccountRow(database, game.setup.seats.o.account)};
    proto::PastGame past = pastGameOf(game, seated, owner, ids);
    past.puzzle = puzzleOf(game.setup, game.progress.moves);
    return past;
}

proto::Answer answerTo(Database& database, AccountId account, const GamesQuery& query) {
    constexpr std::int64_t kLatest = std::numeric_limits<std::int64_t>::max();
    constexpr int kMostLeftOut = 1000;  // Then the page ends short, and the next one goes on from there.
    const auto* seen = std::get_if<SeenBy>(&query.who);
    int leftOut = 0;
    const GameIds ids = readGameIds(database);
    proto::GamesPage page;
    Cursor last = query.cursor.value_or(Cursor{false, kLatest, kLatest});
    Query rows = database.query(R"(SELECT ended_at, game FROM played
                                   WHERE ?4 AND account = ?1 AND (ended_at, game) < (?2, ?3)
                                   UNION ALL SELECT ended_at, game FROM practice_played
                                   WHERE ?7 AND account = ?1 AND (ended_at, game) < (?2, ?3)
                                   UNION ALL SELECT ended_at, game FROM puzzles_played
                                   WHERE ?5 AND account = ?1 AND (ended_at, game) < (?2, ?3) AND secret_until <= ?6
                                   ORDER BY ended_at DESC, game DESC)",
                                account, last.key, last.id, query.twoSided, query.puzzles,
                                query.asker == account ? Timestamp::max() : query.now, query.practice);
    while (std::ssize(page.games) < query.limit && leftOut < kMostLeftOut && rows.next(last.key, last.id)) {
        const auto game = readGame(database, GameNumber{last.id});
        if (!game) throwDamaged("a history names a missing game");
        if (seen == nullptr || isOpenTo(database, game->setup, seen->viewer)) {
            page.games.push_back(readPastGame(database, *game, account, ids));
        } else {
            ++leftOut;
        }
    }
    if (rows.next()) page.next = last.text();
    return page;
}

}  // namespace noughts::store
