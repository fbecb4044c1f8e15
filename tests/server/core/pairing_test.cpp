// Pairing and scoring by themselves, on seeded fields with random results and drop-outs.

#include "server/core/tournaments/pairing.hpp"

#include <bit>
#include <map>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "server/core/tournaments/matching.hpp"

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
            if (random() % 40 == 0) each.part = Part::Withdrawn;
            if (each.part == Part::In && random() % 15 != 0) field.push_back(&each);
        }
        return field;
    }

    void play(const Lineup& lineup, const Field& present) {
        std::multiset<int> placed(lineup.unpaired.begin(), lineup.unpaired.end());
        for (const auto& [x, o] : lineup.games) {
            placed.insert({x, o});
            ++games[{x, o}];
            if (format != TournamentFormat::Arena) noteEncounter(at(x), at(o));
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

    void checkStandings() {
        std::map<int, int> buchholz;
        for (const auto& [pair, count] : games) {
            if (format != TournamentFormat::Swiss) break;
            buchholz[pair.first] += points[pair.second];
            buchholz[pair.second] += points[pair.first];
        }
        std::vector<Contender*> ranking;
        std::vector<std::pair<int, int>> merits;
        for (Contender& each : players) {
            ranking.push_back(&each);
            merits.emplace_back(points[each.number], buchholz[each.number]);
        }
        rankAll(format, ranking);
        std::ranges::sort(merits);
        EXPECT_TRUE(std::ranges::is_sorted(ranking, {}, &Contender::rank));
        for (const Contender& each : players) {
            const std::pair merit(points[each.number], buchholz[each.number]);
            ASSERT_EQ(std::pair(each.score(), each.buchholz), merit);
            ASSERT_EQ(each.rank, 1 + (merits.end() - std::ranges::upper_bound(merits, merit)));
        }
    }

    [[nodiscard]] bool haveMet(int one, int another) const {
        return games.contains({one, another}) || games.contains({another, one});
    }

    /// Whether a Swiss round can be paired, by trying everything.
    [[nodiscard]] bool canPairAll(const Field& present) const {
        const int size = static_cast<int>(present.size());
        const int members = size + (size % 2);
        const auto mayMeet = [&](int one, int another) {
            if (another == size) return hasFewestByes(*present[one], present);
            return !haveMet(present[one]->number, present[another]->number);
        };
        return size >= 2 && 2 * mostPairs((1U << members) - 1, mayMeet) == members;
    }

    static bool hasFewestByes(const Contender& one, const Field& present) {
        return std::ranges::all_of(present, [&](const Contender* each) { return one.tally.byes <= each->tally.byes; });
    }

    void playSwissRound(const Field& present) {
        const auto lineup = pairSwiss(present);
        if (present.size() <= 12) {
            ASSERT_EQ(lineup.has_value(), canPairAll(present));
        }
        if (!lineup) return;
        ASSERT_EQ(lineup->unpaired.size(), present.size() % 2);
        for (const auto& [x, o] : lineup->games) ASSERT_FALSE(haveMet(x, o));
        for (const int number : lineup->unpaired) {
            ASSERT_TRUE(hasFewestByes(at(number), present));
            ++at(number).tally.byes;
            points[number] += 2;
        }
        play(*lineup, present);
    }

    TournamentFormat format;
    std::mt19937 random;
    std::vector<Contender> players;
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
            for (int round = 0; round < 12; ++round) contest.playSwissRound(contest.turnUp());
            contest.checkStandings();
        }
    }
}

TEST(Pairing, ALargeSwissPlaysEveryRoundWithBalancedSidesAndLikeScores) {
    for (const int size : {30, 31, 200}) {
        Contest contest(TournamentFormat::Swiss, size, size);
        int gaps = 0;
        for (int round = 0; round < 7; ++round) {
            const Lineup lineup = pairSwiss(contest.everyone()).value();
            for (const auto& [x, o] : lineup.games) gaps += std::abs(contest.points[x] - contest.points[o]);
            contest.playSwissRound(contest.everyone());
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
