#include "server/core/scoring.hpp"

#include <array>

#include "server/core/boards.hpp"

namespace noughts::core {

namespace {

using std::chrono::days;
using std::chrono::floor;

proto::Tally tallyFor(Side side, const Outcome& outcome) {
    return {outcome.winner == side ? 1 : 0, !outcome.winner ? 1 : 0, outcome.winner == other(side) ? 1 : 0};
}

std::int64_t pointsFor(const proto::Tally& tally) {
    return (2 * tally.wins) + tally.draws;
}

/// The side under whose account the pair's rows stand.
Side lowerSide(const Game& game) {
    return game.seated.x->row.id < game.seated.o->row.id ? Side::X : Side::O;
}

void countMeeting(World& world, const Game& game, int change) {
    Account& lower = *game.seated[lowerSide(game)];
    const AccountId higher = game.seated[other(lowerSide(game))]->row.id;
    Standing& standing = lower.standing;
    const auto day = floor<days>(game.setup.startedAt);
    if (day != standing.meetingDay) {
        if (change < 0) return;
        standing.meetingDay = day;
        standing.meetings = {};
    }
    world.memory.store(lower, MeetingRow{lower.row.id, day, higher, standing.meetings.add(higher, change)});
}

void addPoints(World& world, Account& account, const Game& game, const proto::Tally& tally) {
    const rules::Variant& variant = game.setup.terms.variant;
    const std::int64_t points = game.match.state().worth == proto::Worth::NoPoints ? 0 : pointsFor(tally);
    account.standing.row.counters.points += points;
    for (const auto& scope : {std::optional<rules::Variant>(), std::optional(variant)}) {
        for (const auto period : {proto::Period::All, proto::Period::Month, proto::Period::Week}) {
            world.memory.store(
                account,
                AddToBoard{account.row.id, pointsBoard(boardKindOf(account.row.kind), scope, period, world.now.date),
                           tally, points});
        }
    }
}

void addResult(World& world, const Game& game, Side side, const Outcome& outcome) {
    Account& account = *game.seated[side];
    StandingRow& row = account.standing.row;
    const proto::Tally tally = tallyFor(side, outcome);
    row.counters.wins += tally.wins;
    row.counters.draws += tally.draws;
    row.counters.losses += tally.losses;
    if (game.setup.scored) addPoints(world, account, game, tally);

    // Older games count for a quarter less with each new one.
    constexpr int kLeanOfAGame = 1024;
    if (game.isOnline()) row.leanToX = (row.leanToX * 3 / 4) + (side == Side::X ? kLeanOfAGame : -kLeanOfAGame);
}

void rate(World& world, Game& game, const Outcome& outcome) {
    const rules::Variant& variant = game.setup.terms.variant;
    BySide<RatingRow*> rows;
    BySide<rating::Glicko> before;
    for (const Side side : kSides) {
        Account& account = *game.seated[side];
        const RatingRow fresh{.account = account.row.id, .variant = variant, .playedAt = game.setup.startedAt};
        rows[side] = &account.standing.ratings.try_emplace(variant, fresh).first->second;
        const auto idle = floor<days>(game.setup.startedAt - rows[side]->playedAt);
        before[side] = rating::afterIdling(rows[side]->values, idle.count());
    }

    auto& changes = game.notes.ratings.emplace();
    for (const Side side : kSides) {
        Account& account = *game.seated[side];
        RatingRow& row = *rows[side];
        const proto::Tally tally = tallyFor(side, outcome);
        const std::array games{rating::Encounter{before[other(side)], static_cast<double>(pointsFor(tally)) / 2}};
        const rating::Glicko after = rating::afterGames(before[side], games);
        changes[side] = {row.values.rounded(), row.values.isProvisional(), after.rounded() - row.values.rounded()};
        row.values = after;
        row.playedAt = world.now.date;
        ++row.games;
        world.memory.store(account, row);
        world.memory.store(account, AddToBoard{account.row.id, ratingBoard(boardKindOf(account.row.kind), variant),
                                               tally, boardScore(after), true});
    }
}

void keepAsPractice(World& world, const Game& game) {
    for (const Account* account : game.seatedOnce()) {
        world.gate.store(PlayedRow{account->row.id, world.now.date, game.setup.number, true});
    }
}

}  // namespace

bool givesPoints(const World& world, const Account& one, const Account& another) {
    if (&one == &another || one.row.kind != another.row.kind || one.row.kind == proto::Kind::Guest) return false;
    const Standing& lower = (one.row.id < another.row.id ? one : another).standing;
    return lower.meetingDay != floor<days>(world.now.date) ||
           lower.meetings.with(std::max(one.row.id, another.row.id)) < limits::kScoredGamesOfAPair;
}

bool canBeRated(const World& world, const rules::Variant& variant, const Account& one, const Account& another) {
    return rules::hasRatings(variant) && givesPoints(world, one, another);
}

rating::Glicko ratingOf(const Account& account, const rules::Variant& variant) {
    const auto found = account.standing.ratings.find(variant);
    return found == account.standing.ratings.end() ? rating::Glicko{} : found->second.values;
}

std::optional<BySide<proto::SeatRating>> ratingsOf(const Game& game) {
    if (!game.setup.rated || game.isOver()) return game.notes.ratings;
    BySide<proto::SeatRating> ratings;
    for (const Side side : kSides) {
        const auto values = ratingOf(*game.seated[side], game.setup.terms.variant);
        ratings[side] = {values.rounded(), values.isProvisional(), std::nullopt};
    }
    return ratings;
}

void scoreStart(World& world, const Game& game) {
    if (game.setup.scored) countMeeting(world, game, 1);
}

void scoreEnd(World& world, Game& game, const Outcome& outcome) {
    if (!game.counts()) {
        if (game.setup.scored) countMeeting(world, game, -1);
        if (!game.match.state().wasVoid() && game.setup.startPly > 0) keepAsPractice(world, game);
        return;
    }
    if (!game.match.isForTwo()) return;
    const auto computer = game.match.computersSide();
    if (computer) {
        addResult(world, game, other(*computer), outcome);
    } else if (game.seated.x != game.seated.o) {
        for (const Side side : kSides) addResult(world, game, side, outcome);
        const Side lower = lowerSide(game);
        world.gate.store(
            AddHeadToHead{game.seated[lower]->row.id, game.seated[other(lower)]->row.id, tallyFor(lower, outcome)});
    }
    if (game.setup.rated) rate(world, game, outcome);

    if (outcome.winner && outcome.winner != computer) {
        Counters& counters = game.seated[*outcome.winner]->standing.row.counters;
        ++(outcome.winner == Side::X ? counters.winsAsX : counters.winsAsO);
    }
    for (Account* account : game.seatedOnce()) {
        ++account->standing.row.counters.games;
        if (!outcome.winner) ++account->standing.row.counters.ties;
        world.memory.saveStanding(*account);
        world.gate.store(PlayedRow{account->row.id, world.now.date, game.setup.number});
    }
}

}  // namespace noughts::core
