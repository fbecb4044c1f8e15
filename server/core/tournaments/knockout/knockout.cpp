#include "server/core/tournaments/knockout/knockout.hpp"

#include <algorithm>
#include <tuple>

#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/results.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

namespace {

/// When a room's network has failed, its players must not be knocked out. They are waited for once, and not for long.
bool waitsForTheMissing(Tournament& knockout) {
    constexpr Millis kLookAgain{1000};
    rankingOf(knockout);
    int lead = 0;  // Of those who are there over those who are not.
    for (const auto& [number, entrant] : knockout.entrants) {
        if (!entrant.isOut && !entrant.hasLeft()) lead += entrant.holder->isConnected() ? 1 : -1;
    }
    const Instant now = knockout.runtime.now();
    knockout.heldUpSince = lead >= 0 ? kNever : std::min(knockout.heldUpSince, now);
    const bool waits = lead < 0 && now < knockout.heldUpSince + limits::kWaitForTheMissing;
    if (std::exchange(knockout.isHeldUp, waits) != waits) changed(knockout);
    if (waits) knockout.wakeAt(now + kLookAgain);
    return waits;
}

/// False while the break before it lasts.
bool beginRound(Tournament& knockout) {
    const Instant now = knockout.runtime.now();
    if (!knockout.nextRoundAt) {
        knockout.nextRoundAt = now + (knockout.row.round > 0 ? knockout.row.rest : Millis::zero());
        changed(knockout);
    }
    if (now < *knockout.nextRoundAt) {
        knockout.wakeAt(*knockout.nextRoundAt);
        return false;
    }
    knockout.nextRoundAt.reset();
    ++knockout.row.round;
    saveTournament(knockout);
    changed(knockout);
    return true;
}

void pairNextGame(Tournament& knockout, const Tie& tie) {
    const Entrant& better = knockout.entrants.at(tie.betterSeed().number);
    const Entrant& worse = knockout.entrants.at(tie.worseSeed().number);
    if (better.isPaired) return;
    const Instant readyAt = std::max(better.readyAt, worse.readyAt);
    if (knockout.runtime.now() < readyAt && !better.hasLeft() && !worse.hasLeft()) return knockout.wakeAt(readyAt);
    const bool isDecider = tie.games + 1 == kGamesOfAMatch;
    const bool betterHasX = isDecider ? knockout.runtime.random.bits() % 2 == 0 : tie.games % 2 == 0;
    const PairingRow pairing = newPairing(
        knockout, betterHasX ? BySide<int>{better.number, worse.number} : BySide<int>{worse.number, better.number});
    knockout.runtime.gate.store(pairing);
    addPairing(knockout, pairing);
}

}  // namespace

void drawBracket(Tournament& knockout) {
    Field field = presentIn(knockout);
    if (field.size() < 2) field = remainingOf(knockout);
    std::vector<std::tuple<double, std::uint64_t, int>> order;
    for (const Contender* each : field) {
        const Account& account = *knockout.entrants.at(each->number).holder;
        order.emplace_back(-knockout.games.pastResults.ratingOf(account, knockout.row.variant).rating,
                           knockout.runtime.random.bits(), each->number);
    }
    std::ranges::sort(order);
    int seed = 0;
    for (const auto& [rating, lot, number] : order) {
        Entrant& entrant = knockout.entrants.at(number);
        entrant.seed = ++seed;
        saveEntrant(knockout, entrant);
    }
    knockout.row.rounds = roundsOfAKnockout(seed);
    knockout.ranking.clear();
    for (const auto& [number, entrant] : knockout.entrants) {
        if (!entrant.hasLeft()) tellEntry(knockout, entrant);
    }
}

Bracket bracketOf(const Tournament& knockout) {
    std::map<int, int> seeded;
    for (const auto& [number, entrant] : knockout.entrants) {
        if (entrant.seed > 0) seeded[entrant.seed] = number;
    }
    return bracketOf(seeded, knockout.history);
}

void noteProgress(Tournament& knockout) {
    const Bracket bracket = bracketOf(knockout);
    for (auto& [number, entrant] : knockout.entrants) entrant.isOut = !bracket.empty() && entrant.seed == 0;
    for (const Tie& tie : bracket) {
        for (const Tie::Player& player : tie.players) {
            if (player.number == 0) continue;
            Entrant& entrant = knockout.entrants.at(player.number);
            const bool isThrough = tie.winner.number == player.number;
            entrant.roundReached = tie.round + (isThrough ? 1 : 0);
            entrant.isOut = tie.isDecided() && !isThrough;
            if (isThrough && tie.games == 0) entrant.byeRound = tie.round;
        }
    }
}

int gamesBefore(const Tournament& knockout, const PairingRow& pairing) {
    return static_cast<int>(std::ranges::count_if(knockout.history, [&](const auto& each) {
        const BySide<int>& players = each.second.players;
        return each.first < pairing.serial &&
               std::minmax(players.x, players.o) == std::minmax(pairing.players.x, pairing.players.o);
    }));
}

bool runKnockout(Tournament& knockout) {
    const Bracket bracket = bracketOf(knockout);
    const auto open = std::ranges::find_if_not(bracket, &Tie::isDecided);
    if (open == bracket.end()) return false;
    if (waitsForTheMissing(knockout) || (open->round > knockout.row.round && !beginRound(knockout))) return true;
    for (const Tie& tie : bracket) {
        if (tie.round == knockout.row.round && !tie.isDecided()) pairNextGame(knockout, tie);
    }
    return true;
}

}  // namespace noughts::core
