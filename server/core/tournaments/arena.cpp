// An arena pairs whoever is ready, a portion at a time.

#include "server/core/tournaments/course.hpp"
#include "server/core/tournaments/games.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/news.hpp"
#include "server/core/tournaments/roster.hpp"

namespace noughts::core {

namespace {

/// Those who have been ready longest. Whoever cannot be paired leaves the queue, and lines up again when they can.
Field readyIn(World& world, Tournament& arena) {
    constexpr Millis kLookAgain{1000};
    Field ready;
    auto place = arena.queue.begin();
    while (place != arena.queue.end() && place->first <= world.now.instant &&
           ready.size() < 2 * limits::kGamesOfAPortion) {
        Entrant& entrant = arena.entrants.at(place->second);
        const bool isThere = entrant.part == Part::In && entrant.holder->isConnected();
        if (isThere && entrant.holder->hasRoomForAGame() && !entrant.holder->isOnTheClock()) {
            ready.push_back(&entrant);
            ++place;
            continue;
        }
        if (isThere) {
            entrant.readyAt = world.now.instant + kLookAgain;
            arena.queue.emplace(entrant.readyAt, entrant.number);
            changed(world, arena);
        }
        place = arena.queue.erase(place);
    }
    return ready;
}

/// Two who have just met play again if nobody else can come, or nobody has for a while.
void pairTheRest(World& world, Tournament& arena, Lineup& lineup) {
    if (lineup.unpaired.size() < 2) return;
    const Entrant& one = arena.entrants.at(lineup.unpaired[0]);
    const Entrant& another = arena.entrants.at(lineup.unpaired[1]);
    const Instant patienceEnds = another.readyAt + limits::kWaitForANewOpponent;
    if ((arena.playing.empty() && arena.queue.size() == 2) || world.now.instant >= patienceEnds) {
        lineup.games.push_back(sidesFor(one, another));
    } else {
        wake(world, arena, patienceEnds);
    }
}

}  // namespace

bool runArena(World& world, Tournament& arena) {
    const Instant now = world.now.instant;
    const Instant end = arena.endsAt.value();
    if (now >= end) {
        if (arena.row.timeLeft != Millis::zero()) {
            saveTournament(world, arena);
            changed(world, arena);
        }
        return !arena.playing.empty();
    }
    if (now >= arena.savedAt + limits::kArenaTimeSaving) saveTournament(world, arena);
    wake(world, arena, std::min(end, arena.savedAt + limits::kArenaTimeSaving));

    const Field ready = readyIn(world, arena);
    Lineup lineup = pairArena(ready);
    pairTheRest(world, arena, lineup);
    for (const BySide<int> players : lineup.games) {
        for (const Side side : kSides) arena.queue.erase({arena.entrants.at(players[side]).readyAt, players[side]});
        // No more than a portion, so each is stored with its game in this step.
        admitPairing(arena, newPairing(arena, players));
    }
    if (!ready.empty()) changed(world, arena);
    const auto resting = arena.queue.lower_bound({now + Millis(1), 0});
    if (resting != arena.queue.end()) wake(world, arena, resting->first);
    return true;
}

}  // namespace noughts::core
