// An arena pairs whoever is ready, a portion at a time.
#include <algorithm>

#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/results.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

namespace {

/// Those who have been ready longest. Whoever cannot be paired leaves the queue, and lines up again when they can.
Field readyIn(Tournament& arena, std::size_t most) {
    constexpr Millis kLookAgain{1000};
    Field ready;
    auto place = arena.queue.begin();
    while (place != arena.queue.end() && place->first <= arena.runtime.now() && ready.size() < most) {
        Entrant& entrant = arena.entrants.at(place->second);
        const bool isThere = entrant.part == Participation::In && entrant.holder->isConnected();
        if (isThere && arena.games.table.hasRoomForAGame(*entrant.holder) &&
            !arena.games.table.isOnTheClock(*entrant.holder)) {
            ready.push_back(&entrant);
            ++place;
            continue;
        }
        if (isThere) {
            entrant.readyAt = arena.runtime.now() + kLookAgain;
            arena.queue.emplace(entrant.readyAt, entrant.number);
            changed(arena);
        }
        place = arena.queue.erase(place);
    }
    return ready;
}

/// Two who have just met play again if nobody else can come, or nobody has for a while.
void pairTheRest(Tournament& arena, Lineup& lineup) {
    if (lineup.unpaired.size() < 2) return;
    const Entrant& one = arena.entrants.at(lineup.unpaired[0]);
    const Entrant& another = arena.entrants.at(lineup.unpaired[1]);
    const Instant patienceEnds = another.readyAt + limits::kWaitForANewOpponent;
    if ((arena.playing.empty() && arena.queue.size() == 2) || arena.runtime.now() >= patienceEnds) {
        lineup.games.push_back(sidesFor(one, another));
    } else {
        arena.wakeAt(patienceEnds);
    }
}

/// Whether these two have played an opening from one side, and are to play it from the other.
bool isOwedAnOpening(const Tournament& arena, BySide<int> players) {
    return arena.pairs.owed(players.x, players.o) != nullptr && openingPliesOf(arena, players) > 0;
}

/// Return games come first. The others get opponents with close scores.
Lineup lineupForPoints(Tournament& arena, Field ready) {
    std::vector<BySide<int>> returns;
    for (auto one = ready.begin(); one != ready.end();) {
        const auto another = std::find_if(std::next(one), ready.end(), [&](const Contender* each) {
            return isOwedAnOpening(arena, {(*one)->number, each->number});
        });
        if (another == ready.end()) {
            ++one;
            continue;
        }
        returns.push_back({(*one)->number, (*another)->number});
        ready.erase(another);
        one = ready.erase(one);
    }
    Lineup lineup = pairArena(ready);
    pairTheRest(arena, lineup);
    lineup.games.insert(lineup.games.end(), returns.begin(), returns.end());
    return lineup;
}

/// One game at a time, for whoever has waited longest. Bots wait for the ladder's pace, which also gives them a choice
/// of opponents.
Lineup lineupOfLadder(Tournament& ladder, Field ready) {
    const auto isBot = [&](const Contender* each) { return ladder.entrants.at(each->number).holder->isBot(); };
    const Instant now = ladder.runtime.now();
    if (now < ladder.nextGameOfABot && std::erase_if(ready, isBot) > 0) ladder.wakeAt(ladder.nextGameOfABot);
    if (ready.size() < 2) return {};

    const Contender& one = *ready.front();
    const bool hasOpenings = (isBot(&one) ? ladder.row.botsOpeningPlies : ladder.row.openingPlies) > 0;
    const Contender& another = ladder.pairs.opponentAmong(ready, hasOpenings);
    Lineup lineup;
    if (one.lastOpponent != another.number || isOwedAnOpening(ladder, {one.number, another.number})) {
        lineup.games.push_back(sidesFor(one, another));
    } else {
        lineup.unpaired = {one.number, another.number};
        pairTheRest(ladder, lineup);
    }
    if (!lineup.games.empty() && (isBot(&one) || isBot(&another)))
        ladder.nextGameOfABot = now + paceOf(ladder.row).value();
    return lineup;
}

}  // namespace

bool runArena(Tournament& arena) {
    const Instant now = arena.runtime.now();
    const Instant end = arena.endsAt.value();
    if (now >= end) {
        if (arena.row.timeLeft != Millis::zero()) {
            saveTournament(arena);
            changed(arena);
        }
        return !arena.playing.empty();
    }
    const bool isLong = arena.row.minutes > limits::kLongestArenaForPoints.count();
    const Millis saving = isLong ? limits::kLongArenaTimeSaving : limits::kArenaTimeSaving;
    if (now >= arena.savedAt + saving) saveTournament(arena);
    arena.wakeAt(std::min(end, arena.savedAt + saving));

    const Field ready = readyIn(arena, arena.row.isLadder() ? arena.entrants.size() : 2 * limits::kGamesOfAPortion);
    const Lineup lineup = arena.row.isLadder() ? lineupOfLadder(arena, ready) : lineupForPoints(arena, ready);
    for (const BySide<int> players : lineup.games) {
        for (const Side side : kSides) arena.queue.erase({arena.entrants.at(players[side]).readyAt, players[side]});
        // No more than a portion, so each is stored with its game in this step.
        addPairing(arena, newPairing(arena, arena.pairs.inTurn(players)));
    }
    if (!ready.empty()) changed(arena);
    const auto resting = arena.queue.lower_bound({now + Millis(1), 0});
    if (resting != arena.queue.end()) arena.wakeAt(resting->first);
    return true;
}

}  // namespace noughts::core
