#include "tests/simulation/ladder.hpp"

#include <gtest/gtest.h>

namespace noughts::simulation {
namespace {

TEST(LadderSimulation, RanksBySkillAtItsPaceAndHoldsNoMoreAsItGoesOn) {
    constexpr int kBots = 6;
    const auto figures = runLadder(1, {.bots = kBots, .periods = 3, .period = std::chrono::hours(2)});

    // Six hours are a 28th of the week and of its 30,000 games. The first starts at once.
    EXPECT_LE(figures.back().games, (30'000 / 28) + 1);
    EXPECT_GE(figures.back().games, 500);
    EXPECT_GE(figures.back().rankToSkill, 0.9);
    EXPECT_LT(figures.back().rankOfImproved, figures.front().rankOfImproved);
    for (const LadderFigures& each : figures) {
        EXPECT_LE(each.gamesInMemory, kBots + 1U) << "each bot's last game, and one that runs";
        constexpr std::size_t kOfOneGame = 2 + 9;
        EXPECT_LE(each.startUpRows, 1 + (3 * kBots) + (kBots * (kBots - 1) / 2) + kOfOneGame);
    }
}

}  // namespace
}  // namespace noughts::simulation
