#include "server/core/tournaments/scores.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace noughts::core {

namespace {

constexpr int kWinsBeforeABonus = 2;
constexpr int kBonusOfAWin = 2;

void countWin(proto::TournamentFormat format, proto::EntrantTally& winner, proto::EntrantTally& loser) {
    if (format == proto::TournamentFormat::Arena && winner.streak >= kWinsBeforeABonus) winner.bonus += kBonusOfAWin;
    ++winner.wins;
    ++winner.streak;
    ++loser.losses;
    loser.streak = 0;
}

void countWalkover(proto::EntrantTally& winner, proto::EntrantTally& loser) {
    ++winner.walkovers;
    loser.streak = 0;
}

void addUpBuchholz(const std::vector<Contender*>& field) {
    std::unordered_map<int, int> scores;
    for (const Contender* each : field) scores[each->number] = each->score();
    for (Contender* each : field) {
        each->buchholz = 0;
        for (const Encounter& encounter : each->met) each->buchholz += scores.at(encounter.opponent);
    }
}

}  // namespace

void noteEncounter(Contender& x, Contender& o) {
    x.met.push_back({o.number, Side::X});
    o.met.push_back({x.number, Side::O});
}

void countResult(proto::TournamentFormat format, proto::PairingResult result, Contender& x, Contender& o) {
    ++x.lean;
    --o.lean;
    x.lastOpponent = o.number;
    o.lastOpponent = x.number;
    switch (result) {
        case proto::PairingResult::X:
            return countWin(format, x.tally, o.tally);
        case proto::PairingResult::O:
            return countWin(format, o.tally, x.tally);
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

void rankAll(proto::TournamentFormat format, std::vector<Contender*>& field) {
    if (format == proto::TournamentFormat::Swiss) addUpBuchholz(field);
    const auto place = [](const Contender* each) {
        return std::tuple(each->part == Part::Removed, -each->score(), -each->buchholz);
    };
    std::ranges::sort(field, {}, [&](const Contender* each) { return std::pair(place(each), each->number); });
    for (std::size_t index = 0; index < field.size(); ++index) {
        const bool isLevel = index > 0 && place(field[index]) == place(field[index - 1]);
        field[index]->rank = isLevel ? field[index - 1]->rank : static_cast<int>(index) + 1;
        if (field[index]->part == Part::Removed) field[index]->rank = 0;
    }
}

}  // namespace noughts::core
