#include "server/core/tournaments/pairing/pairs.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>
#include <unordered_map>

#include "server/core/tournaments/pairing/strength.hpp"

namespace noughts::core {

namespace {

constexpr double kPairingsOfAHalfLife = 100;
constexpr double kErrorsOfAMargin = 2;

/// The row's totals as they stand now.
PairRow faded(PairRow row, const Contender& one, const Contender& another) {
    const int firsts = (one.number == row.first ? one : another).pairings;
    const int seconds = (one.number == row.first ? another : one).pairings;
    const int since = std::min(firsts - row.firstsPairings, seconds - row.secondsPairings);
    const double left = std::exp2(-since / kPairingsOfAHalfLife);
    for (double* total : {&row.meetings, &row.results, &row.firstsWins}) *total *= left;
    row.firstsPairings = firsts;
    row.secondsPairings = seconds;
    return row;
}

/// A walkover counts, or a bot could dodge every loss by resigning at once.
std::optional<double> winsOfX(proto::PairingResult result) {
    using enum proto::PairingResult;
    if (result == X || result == WalkoverX) return 1;
    if (result == O || result == WalkoverO) return 0;
    return result == Draw ? std::optional(0.5) : std::nullopt;
}

}  // namespace

const PairRow* Pairs::find(int one, int another) const {
    const auto found = rows_.find(std::minmax(one, another));
    return found == rows_.end() ? nullptr : &found->second;
}

const PairRow& Pairs::count(const PairingRow& pairing, const Contender& x, const Contender& o) {
    const auto [first, second] = std::minmax(x.number, o.number);
    PairRow& row = rows_.try_emplace({first, second}, PairRow{pairing.tournament, first, second}).first->second;
    row = faded(row, x, o);
    row.nextX = row.nextX == 0 ? o.number : 0;
    row.opening = pairing.serial;
    ++row.meetings;
    if (const auto wins = winsOfX(pairing.result)) {
        ++row.results;
        row.firstsWins += x.number == first ? *wins : 1 - *wins;
    }
    return row;
}

const PairRow* Pairs::owed(int one, int another) const {
    const PairRow* row = find(one, another);
    return row != nullptr && row->nextX != 0 ? row : nullptr;
}

BySide<int> Pairs::inTurn(BySide<int> players) const {
    if (const PairRow* row = owed(players.x, players.o); row != nullptr && row->nextX != players.x) players.swapSides();
    return players;
}

const Contender& Pairs::opponentAmong(const Field& ready, bool returnsFirst) const {
    const Contender& one = *ready.front();
    const auto drawbacks = [&](const Contender* another) {
        const PairRow* row = find(one.number, another->number);
        const bool isReturn = returnsFirst && row != nullptr && row->nextX != 0;
        return std::tuple(!isReturn, one.lastOpponent == another->number,
                          row != nullptr ? faded(*row, one, *another).meetings : 0);
    };
    std::vector<std::pair<decltype(drawbacks(&one)), std::size_t>> choices;
    for (std::size_t place = 1; place < ready.size(); ++place) choices.emplace_back(drawbacks(ready[place]), place);
    return *ready[std::ranges::min(choices).second];
}

void Pairs::estimateStrengths(const std::vector<Contender*>& field) const {
    std::unordered_map<int, Contender*> byNumber;
    for (Contender* each : field) byNumber[each->number] = each;

    std::vector<Contender*> placed;
    std::unordered_map<int, std::size_t> places;
    const auto placeOf = [&](int number) {
        const auto [entry, isNew] = places.try_emplace(number, placed.size());
        if (isNew) placed.push_back(byNumber.at(number));
        return entry->second;
    };
    std::vector<HeadToHead> results;
    for (const PairRow& row : rows_ | std::views::values) {
        if (row.results == 0) continue;
        const std::size_t first = placeOf(row.first);
        const std::size_t second = placeOf(row.second);
        const PairRow now = faded(row, *placed[first], *placed[second]);
        results.push_back({first, second, now.results, now.firstsWins});
    }

    const std::vector<Strength> strengths = fitStrengths(placed.size(), results);
    for (std::size_t place = 0; place < placed.size(); ++place) {
        const double margin = kErrorsOfAMargin * strengths[place].standardError;
        placed[place]->strength = static_cast<int>(std::lround(strengths[place].estimate - margin));
        placed[place]->margin = static_cast<int>(std::lround(margin));
    }
}

}  // namespace noughts::core
