// Wins, blocks and proofs, checked against the rules.

#include "common/ai/engine.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

using ai::Engine;

/// Whether `side` can finish its turn so that the other side does not win in the next.
bool survives(const rules::Position& position, Side side) {
    if (position.turn() != side) return !winsThisTurn(position, other(side));
    return std::ranges::any_of(position.legalMoves(),
                               [&](Cell move) { return survives(position.play(move).value(), side); });
}

class Blocking : public ForVariant {};

TEST_P(Blocking, AvoidsALossInOneTurnWithNoBudget) {
    Engine engine(variant(), 1);
    int narrowEscapes = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        const auto position = nearTheEnd(variant(), seed, 2 + (seed % 3));
        const Side mover = *position.turn();
        const auto isSafe = [&](Cell move) { return survives(position.play(move).value(), mover); };
        const Moves legal = marksOf(position.legalMoves());
        if (std::ranges::all_of(legal, isSafe) || std::ranges::none_of(legal, isSafe)) continue;
        ASSERT_TRUE(isSafe(engine.analyse(position, {.nodes = 0}).best)) << PlainSolver::keyOf(position);
        ++narrowEscapes;
    }
    EXPECT_GE(narrowEscapes, 10);
}

INSTANTIATE_TEST_SUITE_P(All, Blocking,
                         testing::Values("grid-5x5-4", "grid-9x9-5", "grid-5x6-5-2", "drop", "super", "ultimate",
                                         "ultimate-count"),
                         ForVariant::nameOf);

class Proofs : public ForVariant {
protected:
    static bool isSmall(const rules::Position& position) {
        return position.visit(Overloaded{
            [](const rules::Grid& grid) { return grid.legalCount() <= 8; },
            [](const rules::Missile&) { return false; },
            [](const rules::Nested& nested) {
                int empty = 0;
                for (int cell = 0; cell < 81; ++cell) {
                    const bool open = nested.smallBoard({cell / 27, cell % 9 / 3}) == rules::SmallBoard::Open;
                    empty += open && !nested.at({cell / 9, cell % 9}) ? 1 : 0;
                }
                return empty <= 10;
            },
        });
    }

    /// Plays random games on from where plain minimax can manage them, with one engine throughout.
    static void expectPerfectEndings(Engine engine, bool mustProve) {
        PlainSolver solver;
        int proofs = 0;
        for (unsigned seed = 0; seed < 80; ++seed) {
            rules::Position position(variant());
            for (const Cell move : randomGame(variant(), seed)) {
                if (isSmall(position)) proofs += expectPerfect(engine, position, solver, mustProve) ? 1 : 0;
                position = position.play(move).value();
            }
        }
        EXPECT_GE(proofs, 30);
    }

    static bool expectPerfect(Engine& engine, const rules::Position& position, PlainSolver& solver, bool mustProve) {
        SCOPED_TRACE(PlainSolver::keyOf(position));
        const auto analysis = engine.analyse(position, {.nodes = mustProve ? 100'000U : 300U});
        if (analysis.certain) {
            EXPECT_EQ(analysis.score, solver.score(position));
        }
        if (analysis.certain || mustProve) {
            EXPECT_EQ(solver.score(position.play(analysis.best).value()), solver.score(position));
        }
        return analysis.certain;
    }
};

TEST_P(Proofs, EndingsArePlayedPerfectly) {
    expectPerfectEndings(Engine(variant(), 1), true);
}

TEST_P(Proofs, HoldWithHardlyAnyMemory) {
    expectPerfectEndings(Engine(variant(), 1, 3000), false);
}

INSTANTIATE_TEST_SUITE_P(All, Proofs,
                         testing::Values("grid-3x4-3", "grid-4x4-3", "grid-4x5-4", "grid-4x4-4-2", "grid-3x5-4-3",
                                         "super", "ultimate", "ultimate-count"),
                         ForVariant::nameOf);

TEST(Tactics, ProvesTheUnfairGridsAndStops) {
    for (const auto* name : {"grid-4x4-3", "grid-20x20-3", "grid-6x6-4"}) {
        const auto analysis = Engine(named(name), 1).analyse(rules::Position(named(name)), {.nodes = 1'000'000});
        EXPECT_TRUE(analysis.certain) << name;
        EXPECT_EQ(analysis.score, 1) << name;
        EXPECT_LT(analysis.nodes, 100'000U) << name;
    }
}

TEST(Tactics, ProvesThatFourByFourIsDrawn) {
    const auto analysis = Engine(named("grid-4x4-4"), 1).analyse(after("grid-4x4-4", {}), {.nodes = 5'000'000});
    EXPECT_TRUE(analysis.certain);
    EXPECT_EQ(analysis.score, 0.5);
}

TEST(Tactics, BlocksAnOpenThreeAtOneOfItsEndsWithNoBudget) {
    const auto position = after("gomoku", {{7, 6}, {0, 0}, {7, 7}, {0, 14}, {7, 8}});
    const Cell answer = Engine(named("gomoku"), 1).analyse(position, {.nodes = 0}).best;
    EXPECT_TRUE(answer == (Cell{7, 5}) || answer == (Cell{7, 9})) << answer;
}

TEST(Tactics, WinsWithTwoOpenThrees) {
    auto position = after("gomoku", {{7, 5}, {0, 0}, {7, 6}, {0, 14}, {5, 7}, {14, 0}, {6, 7}, {14, 14}});
    Engine engine(named("gomoku"), 1);
    const auto analysis = engine.analyse(position, {.nodes = 20'000});
    EXPECT_TRUE(analysis.certain);
    EXPECT_EQ(analysis.score, 1);
    while (position.turn()) position = position.play(engine.analyse(position, {.nodes = 20'000}).best).value();
    EXPECT_EQ(position.outcome()->winner, Side::X);
}

TEST(Tactics, DoesNotDwellOnAForcedBlock) {
    const auto position = after("gomoku", {{7, 0}, {0, 0}, {7, 1}, {0, 14}, {7, 2}, {14, 7}, {7, 3}});
    const auto analysis = Engine(named("gomoku"), 1).analyse(position, {.nodes = 1'000'000});
    EXPECT_EQ(analysis.best, (Cell{7, 4}));
    EXPECT_LT(analysis.nodes, 1000U);
}

TEST(Tactics, TheScoreFavoursTheSideWithTheCentre) {
    const auto scoreAfter = [](const Moves& moves) {
        return Engine(named("gomoku"), 1).analyse(after("gomoku", moves), {.nodes = 300}).score;
    };
    EXPECT_GT(scoreAfter({{7, 7}, {0, 0}, {7, 8}, {0, 14}}), 0.6);
    EXPECT_LT(scoreAfter({{0, 0}, {7, 7}, {0, 14}, {7, 8}, {14, 0}}), 0.4);
}

}  // namespace
}  // namespace noughts::test
