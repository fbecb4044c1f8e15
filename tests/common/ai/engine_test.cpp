// What the computer promises on every variant that it has to search.

#include "common/ai/engine.hpp"

#include <set>

#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

using ai::Engine;
using ai::Level;

class EveryEngine : public ForVariant {
protected:
    /// A whole game of one engine against itself. An illegal move throws.
    static Moves playAlone(Engine engine, Level level, const ai::Budget& budget) {
        Moves moves;
        for (rules::Position position(variant()); position.turn(); position = position.play(moves.back()).value()) {
            moves.push_back(engine.choose(position, level, budget));
        }
        return moves;
    }
};

TEST_P(EveryEngine, ASeedRepeatsItsGameAndOtherSeedsDoNot) {
    std::set<Moves> games;
    for (int seed = 0; seed < 4; ++seed) {
        const Moves game = playAlone(Engine(variant(), seed), Level::Hard, {.nodes = 200});
        EXPECT_EQ(playAlone(Engine(variant(), seed), Level::Hard, {.nodes = 200}), game);
        games.insert(game);
    }
    EXPECT_GE(games.size(), 3U);
}

TEST_P(EveryEngine, EveryLevelPlaysLegallyWithAnyBudgetAndMemory) {
    for (std::size_t level = 0; level < ai::kLevelNames.size(); ++level) {
        for (const std::uint64_t nodes : {0, 1, 40}) {
            EXPECT_NO_THROW(playAlone(Engine(variant(), level, level * 1000), static_cast<Level>(level), {nodes}));
        }
    }
}

TEST_P(EveryEngine, KeepsToItsNodes) {
    for (const std::uint64_t nodes : {0, 1, 17, 1000}) {
        EXPECT_LE(Engine(variant(), 1).analyse(rules::Position(variant()), {nodes}).nodes, nodes);
    }
}

TEST_P(EveryEngine, AsksOftenAndStopsWhenTold) {
    int asked = 0;
    const rules::Position start(variant());
    const auto analysis = Engine(variant(), 1).analyse(start, {.shouldStop = [&] { return ++asked >= 10; }});
    EXPECT_EQ(asked, 10);
    EXPECT_LE(analysis.nodes, 10 * 32U);
    EXPECT_TRUE(start.play(analysis.best));
}

TEST_P(EveryEngine, TakesAWinWithNoBudgetInUnrelatedPositions) {
    Engine engine(variant(), 1);
    int wins = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        const auto position = nearTheEnd(variant(), seed, 1);
        const Side mover = *position.turn();
        if (nearTheEnd(variant(), seed, 0).outcome()->winner != mover) continue;
        const auto analysis = engine.analyse(position, {.nodes = 0});
        const auto outcome = position.play(analysis.best).value().outcome();
        ASSERT_TRUE(outcome && outcome->winner == mover) << PlainSolver::keyOf(position);
        EXPECT_TRUE(analysis.certain);
        EXPECT_EQ(analysis.score, mover == Side::X ? 1 : 0);
        ++wins;
    }
    EXPECT_GT(wins, 0);
}

/// Classic is left out, as its moves are looked up.
std::vector<std::string> searchedGames() {
    auto names = listedAnd({"grid-3x20-4", "grid-7x7-5-2", "grid-20x20-5", "grid-12x12-8-5"});
    std::erase(names, "classic");
    return names;
}

INSTANTIATE_TEST_SUITE_P(All, EveryEngine, testing::ValuesIn(searchedGames()), ForVariant::nameOf);

TEST(Engine, PlaysTheLongestLinesAndTurns) {
    for (const auto* name : {"grid-20x20-20", "grid-20x20-20-19", "grid-20x20-12-9", "grid-3x3-3-2", "grid-20x3-20"}) {
        Engine engine(named(name), 1);
        for (rules::Position position(named(name)); position.turn();) {
            const auto next = position.play(engine.choose(position, Level::Medium, {.nodes = 100}));
            ASSERT_TRUE(next) << name;
            position = *next;
        }
    }
}

TEST(Engine, AStepOfALadderKeepsToItsOwnBudgetAndAHigherOneHasMore) {
    std::vector<int> asked;
    for (const int step : {1, 4, 8}) {
        int& count = asked.emplace_back();
        const ai::Budget endless{.shouldStop = [&] { return ++count < 0; }};
        for (int seed = 0; seed < 20; ++seed) {
            std::ignore = Engine(named("super"), seed).choose(after("super", {{4, 4}}), ai::ladderLevel(step), endless);
        }
    }
    EXPECT_LT(asked[0], asked[1]);
    EXPECT_LT(asked[1], asked[2]);
}

}  // namespace
}  // namespace noughts::test
