#include "server/core/tournaments/pairing/scores.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <unordered_map>

namespace noughts::core {

namespace {

constexpr int kPointsOfADraw = 1;
constexpr int kWinsBeforeABonus = 2;
constexpr int kBonusOfAWin = 2;

void countWin(bool hasBonus, proto::EntrantTally& winner, proto::EntrantTally& loser) {
    if (hasBonus && winner.streak >= kWinsBeforeABonus) winner.bonus += kBonusOfAWin;
    ++winner.wins;
    ++winner.streak;
    ++loser.losses;
    loser.streak = 0;
}

void countWalkover(proto::EntrantTally& winner, proto::EntrantTally& loser) {
    ++winner.walkovers;
    loser.streak = 0;
}

/// A void game counts as forfeited by both.
bool isForfeitedBy(Side side, proto::PairingResult result) {
    using enum proto::PairingResult;
    return result == Void || result == (side == Side::X ? WalkoverO : WalkoverX);
}

/// What a player is worth to their opponents (article 16.3): each round for which they were not paired counts as a
/// draw, unless they took part in a later one.
int adjustedScore(const Contender& player, int rounds) {
    int lastTakenPart = player.byeRound;
    for (const Encounter& each : player.met) {
        if (!isForfeitedBy(each.side, each.result)) lastTakenPart = std::max(lastTakenPart, each.round);
    }
    const auto forfeitedSince =
        std::ranges::count_if(player.met, [&](const Encounter& each) { return each.round > lastTakenPart; });
    return player.score() + (kPointsOfADraw * (rounds - lastTakenPart - static_cast<int>(forfeitedSince)));
}

/// By FIDE's C.07 of 1 March 2026. A player's own unplayed round counts as a game against someone with their own score
/// (article 16.4), but at most that of the opponent they were given, or with no opponent a draw in every round.
void addUpBuchholz(const std::vector<Contender*>& field, int rounds) {
    std::unordered_map<int, int> adjusted;
    for (const Contender* each : field) adjusted[each->number] = adjustedScore(*each, rounds);
    for (Contender* each : field) {
        const int unpaired = rounds - static_cast<int>(each->met.size());
        each->buchholz = unpaired * std::min(each->score(), kPointsOfADraw * rounds);
        for (const Encounter& encounter : each->met) {
            const int opponents = adjusted.at(encounter.opponent);
            const bool isUnplayed =
                isForfeitedBy(Side::X, encounter.result) || isForfeitedBy(Side::O, encounter.result);
            each->buchholz += isUnplayed ? std::min(each->score(), opponents) : opponents;
        }
    }
}

}  // namespace

void noteEncounter(const PairingRow& pairing, Contender& x, Contender& o) {
    x.met.push_back({o.number, Side::X, pairing.round, pairing.result});
    o.met.push_back({x.number, Side::O, pairing.round, pairing.result});
}

void countResult(proto::TournamentFormat format, proto::PairingResult result, Contender& x, Contender& o,
                 proto::RankedBy rankedBy) {
    const bool hasBonus = format == proto::TournamentFormat::Arena && rankedBy == proto::RankedBy::Points;
    if (result != proto::PairingResult::Void) {
        ++x.pairings;
        ++o.pairings;
    }
    ++x.lean;
    --o.lean;
    x.lastOpponent = o.number;
    o.lastOpponent = x.number;
    if (format == proto::TournamentFormat::Swiss) x.met.back().result = o.met.back().result = result;
    switch (result) {
        case proto::PairingResult::X:
            return countWin(hasBonus, x.tally, o.tally);
        case proto::PairingResult::O:
            return countWin(hasBonus, o.tally, x.tally);
        case proto::PairingResult::WalkoverX:
            return countWalkover(x.tally, o.tally);
        case proto::PairingResult::WalkoverO:
            return countWalkover(o.tally, x.tally);
        case proto::PairingResult::Draw:
            for (Contender* each : {&x, &o}) {
                ++each->tally.draws;
                each->tally.streak = 0;
            }
            return;
        case proto::PairingResult::Playing:
        case proto::PairingResult::Void:
        case proto::PairingResult::Bye:
            return;
    }
}

void rankAll(proto::TournamentFormat format, int rounds, std::vector<Contender*>& field, proto::RankedBy rankedBy) {
    if (format == proto::TournamentFormat::Swiss) addUpBuchholz(field, rounds);
    const auto place = [&](const Contender* each) {
        constexpr int kLeast = -std::numeric_limits<int>::max();
        int merit = rankedBy == proto::RankedBy::Points ? each->score() : each->strength.value_or(kLeast);
        if (format == proto::TournamentFormat::Knockout) merit = (2 * each->roundReached) - (each->isOut ? 1 : 0);
        return std::tuple(each->part == Participation::Removed, -merit, -each->buchholz);
    };
    std::ranges::sort(field, {}, [&](const Contender* each) { return std::pair(place(each), each->number); });
    for (std::size_t index = 0; index < field.size(); ++index) {
        const bool isLevel = index > 0 && place(field[index]) == place(field[index - 1]);
        field[index]->rank = isLevel ? field[index - 1]->rank : static_cast<int>(index) + 1;
        if (field[index]->part == Participation::Removed) field[index]->rank = 0;
    }
}

}  // namespace noughts::core
