// The statistics of `noughts match`.

#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "client/cli/match/results/cross_table.hpp"
#include "client/cli/match/results/sprt.hpp"

namespace noughts::cli {
namespace {

Elo differenceFrom(const Pentanomial& pairs) {
    const auto ratings = fitRatings(2, std::array{Meeting{0, 1, pairs}});
    return ratings[0]->above(ratings[1]->estimate);
}

/// A pair between bots this far apart. A fifth of the games are drawn, and the opening favours one side.
std::size_t randomPair(double elo, std::mt19937_64& random) {
    const auto uniform = [&] { return static_cast<double>(random() >> 11U) * 0x1p-53; };
    const double share = 1 / (1 + std::pow(10, -elo / 400));
    const double favour = uniform() * 0.1;
    std::size_t halfPoints = 0;
    for (const double expected : {share + favour, share - favour}) {
        const double roll = uniform();
        halfPoints += (roll < expected - 0.1 ? 1 : 0) + (roll < expected + 0.1 ? 1 : 0);
    }
    return halfPoints;
}

// 75% is 191 Elo, and 1.96 standard errors of 0.25 / sqrt(9999) are 4.5 Elo.
TEST(Ratings, OfManyPairsFollowTheMeanAndItsStandardError) {
    EXPECT_EQ(describe(differenceFrom({0, 0, 5000, 0, 5000})), "+191 ± 5 (95%: +186 to +195)");
}

// With the added draw the odds are 100.25 to 0.25. A bot that wins 97% of its pairs, at +607, wins 100 in a row one
// time in twenty.
TEST(Ratings, StayFiniteAndClaimNoCertaintyFromPairsThatAllWentAlike) {
    const Elo perfect = differenceFrom({0, 0, 0, 0, 100});
    EXPECT_NEAR(perfect.estimate, 400 * std::log10(401), 0.01);
    EXPECT_NEAR(perfect.low, 607, 30);
    EXPECT_LT(perfect.high, 3000);
    EXPECT_NEAR(differenceFrom({100, 0, 0, 0, 0}).high, -perfect.low, 0.01);
    // A bot that wins 3.6% of its pairs and splits the rest, at +12.6, splits 100 in a row one time in forty.
    EXPECT_THAT(differenceFrom({0, 0, 100, 0, 0}).high, testing::AllOf(testing::Gt(12.6), testing::Lt(15)));
    EXPECT_LT(differenceFrom({0, 0, 0, 0, 1}).low, 0);
}

// Odds of 2, 2 and 4 to 1 agree with each other, so the steps are exactly 400 log 2.
TEST(Ratings, OfAFieldFitAllItsMeetingsAndLeaveOutABotWithoutPairs) {
    const auto ratings =
        fitRatings(4, std::array{Meeting{0, 1, {10'000, 0, 0, 0, 20'000}}, Meeting{1, 2, {10'000, 0, 0, 0, 20'000}},
                                 Meeting{0, 2, {10'000, 0, 0, 0, 40'000}}, Meeting{0, 3, {}}});
    EXPECT_NEAR(ratings[0]->estimate, 120.41, 0.01);
    EXPECT_NEAR(ratings[1]->estimate, 0, 0.01);
    EXPECT_NEAR(ratings[2]->estimate, -120.41, 0.01);
    EXPECT_FALSE(ratings[3]);
}

TEST(Ratings, HaveIntervalsThatHoldTheTruth) {
    constexpr int kMatches = 400;
    for (const std::vector<double>& truth : {std::vector{50.0, -50.0}, {-100.0, -60.0, -20.0, 20.0, 60.0, 100.0}}) {
        std::mt19937_64 random(truth.size());
        int held = 0;
        for (int match = 0; match < kMatches; ++match) {
            std::vector<Meeting> meetings;
            for (std::size_t pairing = 0; pairing < truth.size() * truth.size(); ++pairing) {
                Meeting meeting{pairing / truth.size(), pairing % truth.size()};
                if (meeting.first >= meeting.second) continue;
                for (int pair = 0; pair < 50; ++pair)
                    ++meeting.pairs[randomPair(truth[meeting.first] - truth[meeting.second], random)];
                meetings.push_back(meeting);
            }
            const auto ratings = fitRatings(truth.size(), meetings);
            const Elo elo = ratings[0]->above(truth.size() == 2 ? ratings[1]->estimate - truth[1] : 0);
            if (elo.low < truth[0] && truth[0] < elo.high) ++held;
        }
        EXPECT_THAT(100.0 * held / kMatches, testing::AllOf(testing::Ge(93), testing::Lt(99.8))) << truth.size();
    }
}

TEST(CrossTable, RanksTheBotsAndGivesThePointsAgainstEach) {
    Tally tally(3);
    const auto play = [&](std::size_t first, std::size_t second, std::optional<Side> asX, std::optional<Side> asO) {
        tally.add({{first, second}, 1}, asX);
        tally.add({{second, first}, 1}, asO);
    };
    play(0, 1, Side::O, Side::X);
    play(0, 2, Side::O, std::nullopt);
    using testing::ContainsRegex;
    EXPECT_THAT(
        crossTable({"Al", "Zoë", "Cy"}, tally, true),
        testing::ElementsAre(ContainsRegex("Lost +#3$"), ContainsRegex("^1  Zoë  \\+280 .* 2.0/2 +2 +0 +0  2.0$"),
                             ContainsRegex("^2  Cy   \\+120 .* 1.5/2 +1 +1 +0  1.5$"),
                             ContainsRegex("^3  Al     \\+0 .* 0.5/4 +0 +1 +3 +-$")));
    play(1, 2, Side::X, std::nullopt);
    EXPECT_THAT(crossTable({"Al", "Zoë", "Cy"}, tally, false)[2], ContainsRegex("^2  Cy .* 2.0/4 .* 0.5 +- +1.5$"));
}

// fastchess gives -4.98 for the first. In the second, all weight can go to the one result that was seen.
TEST(Sprt, GivesTheKnownRatios) {
    EXPECT_NEAR((Sprt{{0, 2}}.logLikelihoodRatio({871, 26'175, 55'983, 26'678, 821})), -4.98, 0.01);
    EXPECT_NEAR((Sprt{{0, 191}}.logLikelihoodRatio({0, 0, 0, 0, 10})), 10 * std::log(0.75 / 0.5), 0.01);
    EXPECT_NEAR(Sprt{}.bound(), 2.944, 0.001);
    EXPECT_EQ(Sprt{}.verdictOn({}), SprtVerdict::Open);
}

TEST(Sprt, ErrsAboutAsOftenAsItSays) {
    constexpr int kTests = 1000;
    const Sprt sprt{{0, 60}};
    for (const auto& [elo, wrong] : {std::pair{0, SprtVerdict::Upper}, {60, SprtVerdict::Lower}}) {
        std::mt19937_64 random(elo);
        int errors = 0;
        for (int test = 0; test < kTests; ++test) {
            Pentanomial pairs{};
            SprtVerdict verdict = SprtVerdict::Open;
            for (; verdict == SprtVerdict::Open; verdict = sprt.verdictOn(pairs)) ++pairs[randomPair(elo, random)];
            if (verdict == wrong) ++errors;
        }
        RecordProperty("errors_at_" + std::to_string(elo), errors);
        EXPECT_NEAR(100.0 * errors / kTests, 5, 2) << elo;
    }
}

}  // namespace
}  // namespace noughts::cli
