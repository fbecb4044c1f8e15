// A Swiss and a round robin pair a whole round at once, when the last one and the break are over.
#include <algorithm>

#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/pairing/planning.hpp"
#include "server/core/tournaments/results.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

namespace {

bool isSwiss(const Tournament& tournament) {
    return tournament.row.format == proto::TournamentFormat::Swiss;
}

Field entrantsWho(const Tournament& tournament, const auto& qualifies) {
    Field field;
    for (const auto& [number, entrant] : tournament.entrants) {
        if (qualifies(entrant)) field.push_back(&entrant);
    }
    return field;
}

/// Without those who left before their first game, as nobody has gained by them.
Field circleIn(const Tournament& tournament) {
    return entrantsWho(tournament, [](const Entrant& each) { return !each.hasLeft() || !each.met.empty(); });
}

std::optional<Lineup> nextRoundOf(Tournament& tournament, const Field& field) {
    const TournamentRow& row = tournament.row;
    if (!isSwiss(tournament)) return pairRoundRobin(circleIn(tournament), field, row.round + 1);
    rankingOf(tournament);
    return pairSwiss(field, row.rounds.value() - row.round);
}

bool hasAnotherRound(Tournament& tournament, const Field& field) {
    if (!isSwiss(tournament)) return nextRoundOf(tournament, field).has_value();
    return tournament.row.round < tournament.row.rounds && roundsPossible(field, 1) == 1;
}

void beginRound(Tournament& tournament, const Lineup& lineup) {
    ++tournament.row.round;
    tournament.nextRoundAt.reset();
    tournament.isHeldUp = false;
    tournament.heldUpSince = kNever;
    tournament.playersOfTheRound = 0;
    for (const BySide<int> players : lineup.games) {
        const PairingRow pairing = newPairing(tournament, players);
        tournament.runtime.gate.store(pairing);
        addPairing(tournament, pairing);
    }
    for (const int number : lineup.unpaired) {
        Entrant& entrant = tournament.entrants.at(number);
        entrant.byeRound = tournament.row.round;
        tellEntry(tournament, entrant);
        if (!isSwiss(tournament)) continue;
        PairingRow bye = newPairing(tournament, {number, 0});
        bye.result = proto::PairingResult::Bye;
        tournament.runtime.gate.store(bye);
        ++entrant.tally.byes;
        saveEntrant(tournament, entrant);
    }
    countRounds(tournament);
    saveTournament(tournament);
}

/// In a round robin, whoever has played all who are still there wins the games that the others have left unplayed.
void awardUnplayed(Tournament& tournament, const Field& present) {
    if (isSwiss(tournament)) return;
    const auto games = gamesLeft(entrantsWho(tournament, [](const Entrant& each) { return !each.met.empty(); }));
    std::set<int> there;
    for (const Contender* each : present) there.insert(each->number);
    std::set<int> defaulted;
    for (const BySide<int> players : games) {
        for (const Side side : kSides) {
            if (tournament.entrants.at(players[side]).part != Participation::In ||
                there.contains(players[other(side)])) {
                defaulted.insert(players[side]);
            }
        }
    }
    for (const BySide<int> players : games) {
        const auto result = walkoverFor({!defaulted.contains(players.x), !defaulted.contains(players.o)});
        if (result != proto::PairingResult::Void) settle(tournament, newPairing(tournament, players), result);
    }
}

/// Whether those who are missing may yet come. Nobody is kept waiting long, or for players who went long ago.
bool isWorthWaiting(Tournament& tournament, const Field& present) {
    const Instant now = tournament.runtime.now();
    if (present.size() == remainingOf(tournament).size()) return false;
    if (present.empty()) {
        tournament.heldUpSince = kNever;
        return now < tournament.lastComingOrGoing + limits::kWaitForAnyone;
    }
    tournament.heldUpSince = std::min(tournament.heldUpSince, now);
    return now < std::min(tournament.heldUpSince, tournament.lastComingOrGoing) + limits::kWaitForTheMissing;
}

void putOffRound(Tournament& tournament, Millis by, bool isHeldUp) {
    if (!isHeldUp || !tournament.isHeldUp) changed(tournament);
    tournament.isHeldUp = isHeldUp;
    tournament.nextRoundAt = tournament.runtime.now() + by;
    tournament.wakeAt(*tournament.nextRoundAt);
}

/// False if there will be no next round.
bool tryNextRound(Tournament& tournament, const Field& present) {
    constexpr Millis kLookAgain{1000};
    const bool mayWait = isWorthWaiting(tournament, present);
    // When a room's network has failed, the first two to return must not use up a round.
    const bool tooFew = mayWait && 2 * present.size() < tournament.playersOfTheRound;
    const auto lineup = tooFew ? std::nullopt : nextRoundOf(tournament, present);
    if (!lineup) {
        if (mayWait) putOffRound(tournament, kLookAgain, true);
        return mayWait;
    }
    if (tournament.isHeldUp && mayWait) {
        putOffRound(tournament, limits::kGathering, false);
    } else {
        beginRound(tournament, *lineup);
    }
    return true;
}

}  // namespace

bool runRounds(Tournament& tournament) {
    if (!tournament.playing.empty() || !tournament.unstarted.empty()) return true;
    if (tournament.nextRoundAt > tournament.runtime.now()) {
        tournament.wakeAt(*tournament.nextRoundAt);
        return true;
    }
    const Field present = presentIn(tournament);
    if (tournament.nextRoundAt) {
        if (tryNextRound(tournament, present)) return true;
    } else if (hasAnotherRound(tournament, remainingOf(tournament)) || hasAnotherRound(tournament, present)) {
        putOffRound(tournament, tournament.row.round > 0 ? tournament.row.rest : Millis::zero(), false);
        return true;
    }
    awardUnplayed(tournament, present);
    return false;
}

}  // namespace noughts::core
