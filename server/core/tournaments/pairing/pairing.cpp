#include "server/core/tournaments/pairing/pairing.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <ranges>
#include <unordered_map>

#include "server/core/tournaments/pairing/matching.hpp"
#include "server/core/tournaments/pairing/planning.hpp"

namespace noughts::core {

namespace {

constexpr int kLargestLean = 2;

/// Who has played whom, by their places in a field.
class Crosstable {
public:
    explicit Crosstable(const Field& field) : size_(field.size()), played_(size_ * size_) {
        for (int place = 0; place < std::ssize(field); ++place) places_[field[place]->number] = place;
        for (std::size_t x = 0; x < size_; ++x) {
            for (const Encounter& encounter : field[x]->met) {
                const auto o = placeOf(encounter.opponent);
                if (o && encounter.side == Side::X) played_[(x * size_) + *o] = true;
            }
        }
    }

    [[nodiscard]] std::optional<int> placeOf(int number) const {
        const auto found = places_.find(number);
        return found == places_.end() ? std::nullopt : std::optional(found->second);
    }
    [[nodiscard]] bool played(int x, int o) const { return played_[(x * size_) + o]; }
    [[nodiscard]] int games(int one, int another) const {
        return (played(one, another) ? 1 : 0) + (played(another, one) ? 1 : 0);
    }

private:
    std::size_t size_;
    std::vector<bool> played_;
    std::unordered_map<int, int> places_;
};

/// Below 0 for one who is due X, and above 0 for one who is due O.
int dueSide(const Contender& player) {
    if (player.met.empty()) return 2 * player.lean;
    return (2 * player.lean) + (player.met.back().side == Side::X ? 1 : -1);
}

/// What speaks against a pairing: a difference in score first, and then that both are due the same side.
int mismatch(const Contender& one, const Contender& another) {
    return (2 * std::abs(one.score() - another.score())) + (dueSide(one) * dueSide(another) > 0 ? 1 : 0);
}

/// Each in turn takes the best partner among the next `choices` who are free.
void pairInTurn(Matching& matching, const Field& field, const Matching::MayMeet& mayMeet, int choices) {
    const int size = static_cast<int>(field.size());
    for (int one = 0; one < size; ++one) {
        if (!matching.isFree(one)) continue;
        std::optional<int> best;
        for (int next = one + 1, seen = 0; next < size && seen < choices; ++next) {
            if (!matching.isFree(next) || !mayMeet(one, next)) continue;
            ++seen;
            if (!best || mismatch(*field[one], *field[next]) < mismatch(*field[one], *field[*best])) best = next;
        }
        if (best) matching.pair(one, *best);
    }
}

Lineup lineupOf(const Matching& matching, const Field& field) {
    Lineup lineup;
    for (int one = 0; one < std::ssize(field); ++one) {
        const int another = matching.partnerOf(one);
        if (another == Matching::kNobody) {
            lineup.unpaired.push_back(field[one]->number);
        } else if (one < another) {
            lineup.games.push_back(sidesFor(*field[one], *field[another]));
        }
    }
    return lineup;
}

bool keepsSidesBalanced(const Contender& one, const Contender& another) {
    const auto [less, more] = std::minmax(one.lean, another.lean);
    return less < kLargestLean && more > -kLargestLean;
}

/// Looks for the best round of a Swiss that gives the bye to one player, and leaves the later rounds possible.
class SwissRound {
public:
    /// `field` has the best first, and can play so many `rounds`, this one included.
    SwissRound(const Field& field, int rounds, std::optional<int> bye)
        : field_(&field), playing_(without(field, bye)), table_(playing_), rounds_(rounds), bye_(bye) {}

    [[nodiscard]] std::optional<Lineup> find() const {
        auto lineup = byScore(true);
        if (!lineup) lineup = byScore(false);
        return lineup ? lineup : fromAPlan();
    }

private:
    static Field without(Field field, std::optional<int> number) {
        std::erase_if(field, [&](const Contender* each) { return each->number == number; });
        return field;
    }

    [[nodiscard]] bool leavesTheRest(const Lineup& lineup) const {
        return roundsPossible(*field_, rounds_ - 1, lineup) == rounds_ - 1;
    }

    /// If the plain pairing by score would cost a round, each of its lowest games is ruled out in turn.
    [[nodiscard]] std::optional<Lineup> byScore(bool boundsLean) const {
        constexpr int kGamesRuledOut = 3;
        auto plain = pairAll(boundsLean, {});
        if (!plain || leavesTheRest(*plain)) return plain;
        for (const BySide<int> game : plain->games | std::views::reverse | std::views::take(kGamesRuledOut)) {
            auto lineup = pairAll(boundsLean, game);
            if (lineup && leavesTheRest(*lineup)) return lineup;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Lineup> pairAll(bool boundsLean, BySide<int> ruledOut) const {
        constexpr int kChoices = 8;
        const auto isRuledOut = [&](int place) {
            return playing_[place]->number == ruledOut.x || playing_[place]->number == ruledOut.o;
        };
        const Matching::MayMeet mayMeet = [&](int one, int another) {
            return table_.games(one, another) == 0 && !(isRuledOut(one) && isRuledOut(another)) &&
                   (!boundsLean || keepsSidesBalanced(*playing_[one], *playing_[another]));
        };
        Matching matching(static_cast<int>(playing_.size()), mayMeet);
        pairInTurn(matching, playing_, mayMeet, kChoices);
        for (int member = 0; member < std::ssize(playing_); ++member) {
            if (!matching.include(member)) return std::nullopt;
        }
        Lineup lineup = lineupOf(matching, playing_);
        if (bye_) lineup.unpaired.push_back(*bye_);
        return lineup;
    }

    /// The rounds of a plan can be played in any order, so the one with the closest scores comes first.
    [[nodiscard]] std::optional<Lineup> fromAPlan() const {
        std::vector<Lineup> plan = planRounds(*field_, rounds_, bye_);
        if (std::ssize(plan) < rounds_) return std::nullopt;
        if (bye_) plan.resize(1);
        std::multimap<std::pair<int, int>, const Lineup*> byFaults;
        for (const Lineup& each : plan) byFaults.emplace(faultsOf(each), &each);
        for (const auto& [faults, lineup] : byFaults) {
            if (leavesTheRest(*lineup)) return *lineup;
        }
        return std::nullopt;
    }

    /// The games that unbalance someone's sides, and the mismatch of all.
    [[nodiscard]] std::pair<int, int> faultsOf(const Lineup& lineup) const {
        std::pair faults(0, 0);
        for (const BySide<int> game : lineup.games) {
            const Contender& x = *playing_[table_.placeOf(game.x).value()];
            const Contender& o = *playing_[table_.placeOf(game.o).value()];
            faults.first += keepsSidesBalanced(x, o) ? 0 : 1;
            faults.second += mismatch(x, o);
        }
        return faults;
    }

    const Field* field_;
    Field playing_;
    Crosstable table_;
    int rounds_;
    std::optional<int> bye_;
};

/// Those who may have the bye, the lowest first. An even field needs none.
std::vector<std::optional<int>> byesToTry(const Field& field) {
    if (field.size() % 2 == 0) return {std::nullopt};
    const auto byesOf = [](const Contender* each) { return each->tally.byes; };
    const int fewest = byesOf(std::ranges::min(field, {}, byesOf));
    std::vector<std::optional<int>> numbers;
    for (const Contender* each : field | std::views::reverse) {
        if (byesOf(each) == fewest) numbers.emplace_back(each->number);
    }
    return numbers;
}

/// The circle method: the last seat stays, and the others move on by one in each round.
std::vector<BySide<int>> circleOf(const Field& everyone, int round) {
    const int size = static_cast<int>(everyone.size());
    const int moving = size - 1 + (size % 2);
    const int first = (round - 1) % moving;
    std::vector<BySide<int>> pairs;
    if (size % 2 == 0) pairs.push_back({everyone[first]->number, everyone.back()->number});
    for (int step = 1; step <= moving / 2; ++step) {
        pairs.push_back(
            {everyone[(first + step) % moving]->number, everyone[(first + moving - step) % moving]->number});
    }
    return pairs;
}

}  // namespace

BySide<int> sidesFor(const Contender& one, const Contender& another) {
    if (dueSide(another) < dueSide(one)) return {another.number, one.number};
    return {one.number, another.number};
}

Lineup pairArena(const Field& ready) {
    const int size = static_cast<int>(ready.size());
    const Matching::MayMeet mayMeet = [&](int one, int another) {
        return ready[one]->lastOpponent != ready[another]->number && ready[another]->lastOpponent != ready[one]->number;
    };
    Matching matching(size, mayMeet);
    pairInTurn(matching, ready, mayMeet, size);
    for (int member = 0; member < size; ++member) matching.include(member);
    return lineupOf(matching, ready);
}

std::optional<Lineup> pairSwiss(Field present, int rounds) {
    const int possible = roundsPossible(present, rounds);
    if (possible == 0) return std::nullopt;
    std::ranges::sort(present, {}, [](const Contender* each) { return std::pair(each->rank, each->number); });
    for (const std::optional<int> bye : byesToTry(present)) {
        if (auto lineup = SwissRound(present, possible, bye).find()) return lineup;
    }
    return planRounds(present, possible).front();
}

std::optional<Lineup> pairRoundRobin(const Field& everyone, const Field& present, int round) {
    if (present.size() < 2) return std::nullopt;
    const Crosstable table(present);
    const auto mayMeet = [&](int one, int another) { return table.games(one, another) < 2; };
    Matching matching(static_cast<int>(present.size()), mayMeet);

    // One who is behind must not sit out for the sake of the circle.
    const auto gamesOf = [&](int place) { return present[place]->met.size(); };
    std::vector<int> byNeed(present.size());
    std::iota(byNeed.begin(), byNeed.end(), 0);
    std::ranges::sort(byNeed, {}, [&](int place) { return std::pair(gamesOf(place), place); });
    if (gamesOf(byNeed.front()) + 1 < gamesOf(byNeed.back())) matching.include(byNeed.front());

    for (const auto& [first, second] : circleOf(everyone, round)) {
        const auto one = table.placeOf(first);
        const auto another = table.placeOf(second);
        if (one && another && matching.isFree(*one) && matching.isFree(*another) && mayMeet(*one, *another)) {
            matching.pair(*one, *another);
        }
    }
    for (const int member : byNeed) matching.include(member);

    Lineup lineup = lineupOf(matching, present);
    for (BySide<int>& game : lineup.games) {
        if (table.played(table.placeOf(game.x).value(), table.placeOf(game.o).value())) game.swapSides();
    }
    return lineup.games.empty() ? std::nullopt : std::optional(lineup);
}

std::vector<BySide<int>> gamesLeft(const Field& field) {
    const Crosstable table(field);
    std::vector<BySide<int>> games;
    for (int x = 0; x < std::ssize(field); ++x) {
        for (int o = 0; o < std::ssize(field); ++o) {
            if (x != o && !table.played(x, o)) games.push_back({field[x]->number, field[o]->number});
        }
    }
    return games;
}

int roundsLeft(const Field& field) {
    const auto games = gamesLeft(field);
    if (games.empty()) return 0;
    const std::size_t boards = field.size() / 2;
    int rounds = static_cast<int>((games.size() + boards - 1) / boards);
    std::unordered_map<int, int> left;
    for (const auto& [x, o] : games) rounds = std::max({rounds, ++left[x], ++left[o]});
    return rounds;
}

}  // namespace noughts::core
