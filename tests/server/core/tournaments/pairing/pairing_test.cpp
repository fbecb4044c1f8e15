// Pairing and scoring by themselves, on seeded fields with random results and drop-outs.

#include "server/core/tournaments/pairing/pairing.hpp"

#include <bit>
#include <map>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "server/core/tournaments/pairing/matching.hpp"
#include "server/core/tournaments/pairing/planning.hpp"

namespace noughts::core {
namespace {

using proto::PairingResult;
using proto::TournamentFormat;

/// The most pairs among the members in `free`, by trying everything.
int mostPairs(unsigned free, const Matching::MayMeet& mayMeet) {
    if (free == 0) return 0;
    const int first = std::countr_zero(free);
    free &= free - 1;
    int best = 0;
    for (int another = first + 1; (free >> another) != 0; ++another) {
        if ((free >> another & 1U) != 0 && mayMeet(first, another)) {
            best = std::max(best, 1 + mostPairs(free & ~(1U << another), mayMeet));
        }
    }
    return 2 * best >= std::popcount(free) ? best : std::max(best, mostPairs(free, mayMeet));
}

/// A tournament with random results, and a count of its own to hold the standings against.
struct Contest {
    Contest(TournamentFormat chosen, int size, unsigned seed) : format(chosen), random(seed), players(size) {
        for (int index = 0; index < size; ++index) players[index].number = index + 1;
    }

    Contender& at(int number) { return players.at(number - 1); }

    [[nodiscard]] Field everyone() const {
        Field field;
        for (const Contender& each : players) field.push_back(&each);
        return field;
    }

    /// Some leave for good, and some miss this round.
    Field turnUp() {
        Field field;
        for (Contender& each : players) {
            if (random() % 40 == 0) each.part = Participation::Withdrawn;
            if (each.part == Participation::In && random() % 15 != 0) field.push_back(&each);
        }
        return field;
    }

    void play(const Lineup& lineup, const Field& present) {
        std::multiset<int> placed(lineup.unpaired.begin(), lineup.unpaired.end());
        ++round;
        for (const auto& [x, o] : lineup.games) {
            placed.insert({x, o});
            ++games[{x, o}];
            if (format != TournamentFormat::Arena) noteEncounter({.round = round}, at(x), at(o));
            playGame(x, o);
        }
        std::multiset<int> expected;
        for (const Contender* each : present) expected.insert(each->number);
        ASSERT_EQ(placed, expected) << "each who is present has exactly one place";
    }

    void playGame(int x, int o) {
        const auto result = static_cast<PairingResult>(1 + (random() % 6));
        countResult(format, result, at(x), at(o));
        if (result == PairingResult::Void) return;
        for (const auto& [number, win, walkover] : {std::tuple(x, PairingResult::X, PairingResult::WalkoverX),
                                                    std::tuple(o, PairingResult::O, PairingResult::WalkoverO)}) {
            if (result == win && format == TournamentFormat::Arena && runs[number] >= 2) points[number] += 2;
            if (result == win || result == walkover) points[number] += 2;
            if (result == PairingResult::Draw) points[number] += 1;
            if (result != walkover) runs[number] = result == win ? runs[number] + 1 : 0;
        }
    }

    std::vector<Contender*> ranked() {
        std::vector<Contender*> ranking;
        ranking.reserve(players.size());
        for (Contender& each : players) ranking.push_back(&each);
        rankAll(format, round, ranking);
        return ranking;
    }

    /// Buchholz has tests of its own.
    void checkStandings() {
        EXPECT_TRUE(std::ranges::is_sorted(ranked(), {}, &Contender::rank));
        std::vector<std::pair<int, int>> merits;
        merits.reserve(players.size());
        for (const Contender& each : players) merits.emplace_back(points[each.number], each.buchholz);
        std::ranges::sort(merits);
        for (const Contender& each : players) {
            const std::pair merit(points[each.number], format == TournamentFormat::Swiss ? each.buchholz : 0);
            ASSERT_EQ(std::pair(each.score(), each.buchholz), merit);
            ASSERT_EQ(each.rank, 1 + (merits.end() - std::ranges::upper_bound(merits, merit)));
        }
    }

    [[nodiscard]] bool haveMet(int one, int another) const {
        return games.contains({one, another}) || games.contains({another, one});
    }

    /// Whether so many Swiss rounds can be paired, by trying everything. `free` are yet to be placed in the first.
    [[nodiscard]] bool canPlay(int rounds, const Field& field, Field free, bool needsBye) {
        if (free.empty()) return rounds == 1 || canPlay(rounds - 1, field, field, field.size() % 2 == 1);
        Contender& one = at(free.back()->number);
        free.pop_back();
        bool can = false;
        if (needsBye && hasFewestByes(one, field)) {
            ++one.tally.byes;
            can = canPlay(rounds, field, free, false);
            --one.tally.byes;
        }
        for (std::size_t index = 0; index < free.size() && !can; ++index) {
            const std::pair game(one.number, free[index]->number);
            if (haveMet(game.first, game.second)) continue;
            Field rest = free;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
            games[game] = 1;
            can = canPlay(rounds, field, rest, needsBye);
            games.erase(game);
        }
        return can;
    }

    [[nodiscard]] int mostRounds(const Field& field, int wanted) {
        int rounds = 0;
        while (field.size() >= 2 && rounds < wanted && canPlay(rounds + 1, field, field, field.size() % 2 == 1))
            ++rounds;
        return rounds;
    }

    static bool hasFewestByes(const Contender& one, const Field& present) {
        return std::ranges::all_of(present, [&](const Contender* each) { return one.tally.byes <= each->tally.byes; });
    }

    /// `rounds` are still wanted, with this one.
    std::optional<Lineup> playSwissRound(const Field& present, int rounds) {
        ranked();
        auto lineup = pairSwiss(present, rounds);
        if (!lineup) return lineup;
        EXPECT_EQ(lineup->unpaired.size(), present.size() % 2);
        for (const auto& [x, o] : lineup->games) EXPECT_FALSE(haveMet(x, o));
        for (const int number : lineup->unpaired) {
            EXPECT_TRUE(hasFewestByes(at(number), present));
            ++at(number).tally.byes;
            at(number).byeRound = round + 1;
            points[number] += 2;
        }
        play(*lineup, present);
        return lineup;
    }

    int lowestWithoutABye() {
        int number = 0;
        for (const Contender* each : ranked()) number = each->tally.byes == 0 ? each->number : number;
        return number;
    }

    TournamentFormat format;
    std::mt19937 random;
    std::vector<Contender> players;
    int round = 0;
    std::map<std::pair<int, int>, int> games;  ///< By X and O.
    std::map<int, int> points;
    std::map<int, int> runs;
};

/// Every small size, and larger ones in growing steps.
std::vector<int> sizesUpTo(int largest) {
    std::vector<int> sizes;
    for (int size = 2; size < largest; size += 1 + (size / 16 * size / 8)) sizes.push_back(size);
    sizes.push_back(largest);
    return sizes;
}

TEST(Matching, FindsAsManyPairsAsTryingEverything) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 1500; ++trial) {
        const int size = 1 + (trial % 13);
        std::vector<unsigned> edges(size);
        for (unsigned& each : edges) {
            each = random();
            for (int halved = 0; halved <= trial % 2; ++halved) each &= random();
        }
        const auto mayMeet = [&](int one, int another) {
            return (edges[std::min(one, another)] >> std::max(one, another) & 1U) != 0;
        };
        Matching matching(size, mayMeet);
        int paired = 0;
        for (int step = 0; step < size; ++step) paired += matching.include((step + trial) % size) ? 1 : 0;
        ASSERT_EQ(paired, 2 * mostPairs((1U << size) - 1, mayMeet)) << trial;
        for (int member = 0; member < size; ++member) {
            const int partner = matching.partnerOf(member);
            ASSERT_TRUE(matching.isFree(member) || (matching.partnerOf(partner) == member && mayMeet(member, partner)));
        }
    }
}

TEST(Pairing, ASwissNeverRepeatsSharesItsByesAndPairsWheneverItCan) {
    for (const int size : sizesUpTo(200)) {
        for (unsigned seed = 0; seed < (size <= 12 ? 12U : 1U); ++seed) {
            SCOPED_TRACE(testing::Message() << size << " players, seed " << seed);
            Contest contest(TournamentFormat::Swiss, size, seed);
            for (int left = 12; left > 0; --left) {
                const Field present = contest.turnUp();
                const bool can = size > 12 || contest.mostRounds(present, 1) == 1;
                const bool did = contest.playSwissRound(present, std::min(left, 2)).has_value();
                ASSERT_TRUE(size > 12 || did == can);
            }
            contest.checkStandings();
        }
    }
}

/// Plays a Swiss in which all stay, and requires each of its rounds, and each bye for the lowest without one.
void playEveryRound(int size, int asked, unsigned seed) {
    SCOPED_TRACE(testing::Message() << size << " players, " << asked << " rounds, seed " << seed);
    Contest contest(TournamentFormat::Swiss, size, seed);
    const int rounds = std::min(asked, size - 1 + (size % 2));
    for (int round = 0; round < rounds; ++round) {
        ASSERT_EQ(roundsPossible(contest.everyone(), asked - round), rounds - round);
        const std::vector<int> bye(size % 2, contest.lowestWithoutABye());
        ASSERT_EQ(contest.playSwissRound(contest.everyone(), asked - round).value().unpaired, bye);
    }
    ASSERT_EQ(roundsPossible(contest.everyone(), asked - rounds), 0);
}

TEST(Pairing, ASwissPlaysEveryRoundThatItsFieldAllowsAndGivesTheByeToTheLowest) {
    for (int size = 2; size <= 12; ++size) {
        for (int asked = std::max(1, size - 3); asked <= size + 1; ++asked) {
            for (unsigned seed = 0; seed < (size <= 7 ? 6U : 1U); ++seed) playEveryRound(size, asked, seed);
        }
    }
    playEveryRound(17, 50, 1);
    playEveryRound(22, 50, 1);
    playEveryRound(499, 5, 1);
}

TEST(Pairing, AfterDropOutsASwissPlaysAsManyRoundsAsTryingEverything) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Contest contest(TournamentFormat::Swiss, 6 + static_cast<int>(seed % 4), seed);
        Field field = contest.everyone();
        for (int left = 7; left > 4; --left) contest.playSwissRound(field, left);
        std::ranges::shuffle(field, contest.random);
        field.resize(std::min<std::size_t>(field.size() - 1, 4 + (seed % 5)));
        const int most = contest.mostRounds(field, 4);
        ASSERT_EQ(roundsPossible(field, 4), most);
        for (int round = 0; round < 4; ++round) {
            ASSERT_EQ(contest.playSwissRound(field, 4 - round).has_value(), round < most);
        }
    }
}

TEST(Pairing, ALargeSwissPlaysEveryRoundWithBalancedSidesAndLikeScores) {
    for (const int size : {30, 31, 200}) {
        Contest contest(TournamentFormat::Swiss, size, size);
        int gaps = 0;
        for (int round = 0; round < 7; ++round) {
            auto before = contest.points;
            const Lineup lineup = contest.playSwissRound(contest.everyone(), 7 - round).value();
            for (const auto& [x, o] : lineup.games) gaps += std::abs(before[x] - before[o]);
            for (const Contender& each : contest.players) ASSERT_LE(std::abs(each.lean), 2) << size;
        }
        EXPECT_LT(gaps, std::ssize(contest.games)) << "opponents are less than a draw apart on average";
    }
}

TEST(Pairing, ARoundRobinPlaysEachPairOnceFromEachSideInTheFewestRounds) {
    for (const int size : {2, 3, 4, 5, 6, 7, 8, 9, 12, 31, 64}) {
        Contest contest(TournamentFormat::RoundRobin, size, size);
        const Field field = contest.everyone();
        const int rounds = size % 2 == 0 ? 2 * (size - 1) : 2 * size;
        EXPECT_EQ(roundsLeft(field), rounds);
        for (int round = 1; round <= rounds; ++round) contest.play(pairRoundRobin(field, field, round).value(), field);
        EXPECT_FALSE(pairRoundRobin(field, field, rounds + 1));
        EXPECT_EQ(std::ssize(contest.games), size * (size - 1));
        contest.checkStandings();
    }
}

TEST(Pairing, ARoundRobinCatchesUpAfterAbsences) {
    for (const int size : {2, 3, 4, 5, 6, 7, 10, 13, 20, 200}) {
        SCOPED_TRACE(size);
        Contest contest(TournamentFormat::RoundRobin, size, size);
        const Field field = contest.everyone();
        int round = 0;
        for (int tries = 0; tries < 10; ++tries) {
            const Field present = contest.turnUp();
            if (const auto lineup = pairRoundRobin(field, present, ++round)) contest.play(*lineup, present);
        }
        // Of the largest field, too, a few dozen play to the end.
        Field stay = contest.turnUp();
        stay.resize(std::min<std::size_t>(stay.size(), 25));
        while (const auto lineup = pairRoundRobin(field, stay, ++round)) contest.play(*lineup, stay);
        for (const auto& [pair, count] : contest.games) ASSERT_EQ(count, 1);
        for (const Contender* x : stay) {
            for (const Contender* o : stay) ASSERT_EQ(contest.games.contains({x->number, o->number}), x != o);
        }
        contest.checkStandings();
    }
}

TEST(Pairing, AnArenaLeavesNobodyWaitingWhoCouldHaveANewOpponent) {
    for (const int size : sizesUpTo(200)) {
        SCOPED_TRACE(size);
        Contest contest(TournamentFormat::Arena, size, size);
        for (int pass = 0; pass < 30; ++pass) {
            Field ready = contest.turnUp();
            std::ranges::shuffle(ready, contest.random);
            ready.resize(std::min<std::size_t>(ready.size(), 2 + (contest.random() % 15)));
            const Lineup lineup = pairArena(ready);
            for (const auto& [x, o] : lineup.games) {
                ASSERT_TRUE(contest.at(x).lastOpponent != o && contest.at(o).lastOpponent != x);
            }
            if (ready.size() > 8) {
                ASSERT_EQ(lineup.unpaired.size(), ready.size() % 2);
            }
            contest.play(lineup, ready);
        }
        contest.checkStandings();
    }
}

}  // namespace
}  // namespace noughts::core
