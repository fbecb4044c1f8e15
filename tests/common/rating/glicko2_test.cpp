#include "common/rating/glicko2.hpp"

#include <array>
#include <cmath>

#include <gtest/gtest.h>

namespace noughts::rating {
namespace {

Glicko afterGame(Glicko player, Glicko opponent, double score) {
    return afterGames(player, std::array{Encounter{opponent, score}});
}

TEST(Glicko2, GlickmansWorkedExample) {
    const std::array games{Encounter{{1400, 30}, 1}, Encounter{{1550, 100}, 0}, Encounter{{1700, 300}, 0}};
    const Glicko after = afterGames({1500, 200, 0.06}, games);
    EXPECT_NEAR(after.rating, 1464.05, 0.005);
    EXPECT_NEAR(after.deviation, 151.52, 0.005);
    EXPECT_NEAR(after.volatility, 0.059996, 0.0000005);
}

TEST(Glicko2, OneGameOfTwoNewPlayers) {
    EXPECT_NEAR(afterGame({}, {}, 1).rating, 1662.31, 0.005);
    EXPECT_NEAR(afterGame({}, {}, 0).rating, 1337.69, 0.005);
    EXPECT_NEAR(afterGame({}, {}, 0).deviation, 290.32, 0.005);
}

TEST(Glicko2, EachIdleDayAddsTheVarianceOfTheVolatilityUpTo350) {
    // sqrt(50² + 30 × (0.06 × 173.7178)²)
    EXPECT_NEAR(afterIdling({1500, 50}, 30).deviation, 75.889, 0.001);
    EXPECT_DOUBLE_EQ(afterIdling({1500, 50}, -3).deviation, 50);
    EXPECT_EQ(afterIdling({1500, 50}, 5000).deviation, 350);
}

TEST(Glicko2, TheDeviationNeverFallsBelow45) {
    EXPECT_EQ(afterGame({1500, 45, 0.001}, {1500, 45}, 0.5).deviation, 45);
}

TEST(Glicko2, StaysFiniteAcrossAnyGap) {
    for (const double gap : {800.0, 3000.0, 20'000.0}) {
        for (const double score : {0.0, 0.5, 1.0}) {
            const Glicko after = afterGame({1500 + gap, 45}, {1500, 45}, score);
            EXPECT_TRUE(std::isfinite(after.rating) && std::isfinite(after.volatility)) << gap << ' ' << score;
            EXPECT_NEAR(after.rating, 1500 + gap, 15);
        }
    }
}

}  // namespace
}  // namespace noughts::rating
