// An arena pairs whoever is ready, a portion at a time.
#include <algorithm>

#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/results.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

namespace {

/// Those who have been ready longest. Whoever cannot be paired leaves the queue, and lines up again when they can.
Field readyIn(Tournament& arena) {
    constexpr Millis kLookAgain{1000};
    Field ready;
    auto place = arena.queue.begin();
    while (place != arena.queue.end() && place->first <= arena.runtime.now() &&
           ready.size() < 2 * limits::kGamesOfAPortion) {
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
    if (now >= arena.savedAt + limits::kArenaTimeSaving) saveTournament(arena);
    arena.wakeAt(std::min(end, arena.savedAt + limits::kArenaTimeSaving));

    const Field ready = readyIn(arena);
    Lineup lineup = pairArena(ready);
    pairTheRest(arena, lineup);
    for (const BySide<int> players : lineup.games) {
        for (const Side side : kSides) arena.queue.erase({arena.entrants.at(players[side]).readyAt, players[side]});
        // No more than a portion, so each is stored with its game in this step.
        addPairing(arena, newPairing(arena, players));
    }
    if (!ready.empty()) changed(arena);
    const auto resting = arena.queue.lower_bound({now + Millis(1), 0});
    if (resting != arena.queue.end()) arena.wakeAt(resting->first);
    return true;
}

}  // namespace noughts::core
