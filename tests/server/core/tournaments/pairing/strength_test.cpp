#include "server/core/tournaments/pairing/strength.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "server/core/tournaments/pairing/pairs.hpp"

namespace noughts::core {
namespace {

TEST(Strengths, ManyGamesGiveTheEloDifferencesOfTheirScores) {
    // A chain, in which each scores ten to one against the next, though only neighbours have met.
    const std::vector<HeadToHead> results{{0, 1, 110'000, 100'000}, {1, 2, 110'000, 100'000}};
    const auto strengths = fitStrengths(3, results);
    EXPECT_NEAR(strengths[0].estimate, 1900, 0.5);
    EXPECT_NEAR(strengths[1].estimate, 1500, 0.5);
    EXPECT_NEAR(strengths[2].estimate, 1100, 0.5);
    // 400 / ln 10 / sqrt(n p (1 - p))
    EXPECT_NEAR(strengths[0].standardError, 173.72 / std::sqrt(110'000.0 * 10 / 121), 0.01);
}

class LadderPairs : public testing::Test {
protected:
    LadderPairs() {
        for (std::size_t index = 0; index < players.size(); ++index) players[index].number = static_cast<int>(index);
    }

    /// So many times, the first scores `wins` and then `losses`.
    void play(int times, int first, int second, int wins, int losses) {
        for (int game = 0; game < times * (wins + losses); ++game) {
            const auto result = game % (wins + losses) < wins ? proto::PairingResult::X : proto::PairingResult::O;
            countResult(proto::TournamentFormat::Arena, result, players[first], players[second]);
            pairs.count({.players = {first, second}, .result = result}, players[first], players[second]);
        }
    }

    int strengthOf(int number) {
        std::vector<Contender*> field;
        field.reserve(players.size());
        for (Contender& each : players) field.push_back(&each);
        pairs.estimateStrengths(field);
        return players[number].strength.value();
    }

    std::vector<Contender> players = std::vector<Contender>(5);
    Pairs pairs;
};

TEST_F(LadderPairs, ALuckyStartRanksBelowALongGoodRecordAndThatAboveManyPoorGames) {
    play(1, 1, 4, 3, 0);
    play(10, 2, 4, 3, 1);
    play(100, 3, 4, 2, 3);
    EXPECT_LT(strengthOf(1), strengthOf(2));
    EXPECT_GT(strengthOf(2), strengthOf(3));
    EXPECT_GT(players[3].score(), players[2].score());
}

TEST_F(LadderPairs, AnImprovedBotOutgrowsItsPastAndOneThatIsAwayKeepsItsMargin) {
    play(20, 3, 2, 1, 1);
    strengthOf(3);
    const int margin = players[3].margin.value();
    play(400, 1, 2, 1, 4);
    EXPECT_LT(strengthOf(1), strengthOf(2));
    play(40, 1, 2, 4, 1);
    // After two half-lives, it has a quarter of 20% and three quarters of 80%: 65%, which is 108 Elo.
    EXPECT_NEAR(strengthOf(1) + players[1].margin.value() - strengthOf(2) - players[2].margin.value(), 108, 5);
    EXPECT_NEAR(players[3].margin.value(), margin, 2);
}

TEST_F(LadderPairs, TheOpponentIsOneWhoOwesAReturnGameOrElseTheLeastMetButNotTheLast) {
    play(1, 1, 2, 3, 2);
    play(1, 1, 3, 2, 2);
    play(1, 1, 4, 1, 1);
    const Field ready{&players[1], &players[2], &players[3], &players[4]};
    EXPECT_EQ(pairs.opponentAmong(ready, true).number, 2);
    EXPECT_EQ(pairs.opponentAmong(ready, false).number, 3);
    EXPECT_EQ(pairs.opponentAmong({&players[1], &players[4]}, false).number, 4);
}

}  // namespace
}  // namespace noughts::core
