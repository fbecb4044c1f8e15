#include "common/tactics/prover.hpp"

#include "common/tactics/mistakes.hpp"
#include "tests/common/tactics/plain_proofs.hpp"

namespace noughts::test {
namespace {

using tactics::kPlayNodes;
using tactics::Prover;
using tactics::Verdict;

/// A random game, stopped once so few cells can still be played that the plain solver is quick.
rules::Position lateIn(const rules::Variant& variant, unsigned seed) {
    rules::Position position(variant);
    for (const Cell move : randomGame(variant, seed)) {
        if (cellsLeftIn(position) <= 11) break;
        position = position.play(move).value();
    }
    return position;
}

class ExactProver : public ForVariant {
protected:
    static std::vector<rules::Position> latePositions() {
        std::vector<rules::Position> positions;
        for (unsigned seed = 0; positions.size() < 100; ++seed) {
            if (const rules::Position late = lateIn(variant(), seed); late.turn()) positions.push_back(late);
        }
        return positions;
    }
};

TEST_P(ExactProver, JudgesEveryMoveAsThePlainSolverDoes) {
    Prover prover(variant(), kPlayNodes);
    PlainSolver solver;
    std::map<Verdict, int> seen;
    for (const rules::Position& position : latePositions()) {
        for (const Move& move : position.legalMoves()) {
            const bool wins = ai::scoreFor(*position.turn(), solver.score(position.play(move).value())) == 1;
            prover.allow(kPlayNodes);
            const Verdict verdict = prover.judge(position, move.cell());
            ASSERT_EQ(verdict, wins ? Verdict::Wins : Verdict::Fails) << PlainSolver::keyOf(position) << move.cell();
            ++seen[verdict];
        }
    }
    EXPECT_GT(seen[Verdict::Wins], 30);
    EXPECT_GT(seen[Verdict::Fails], 30);
}

TEST_P(ExactProver, FindsTheQuickestWinAndTheLongestDefence) {
    Prover prover(variant(), kPlayNodes);
    int longWins = 0;
    for (const rules::Position& position : latePositions()) {
        SCOPED_TRACE(PlainSolver::keyOf(position));
        const Side side = *position.turn();
        prover.allow(kPlayNodes);
        const auto win = prover.quickestWin(position);
        if (!win) continue;
        const rules::Position next = position.play(win->move).value();
        ASSERT_TRUE(plainlyWinsIn(next, side, win->moves - 1));
        ASSERT_FALSE(plainlyWinsIn(position, side, win->moves - 1));
        if (win->moves == 1) continue;
        const tactics::Defence defence = prover.bestDefence(next);
        ASSERT_EQ(defence.movesLeft, win->moves - 1);
        ASSERT_FALSE(plainlyWinsIn(next.play(defence.move).value(), side, win->moves - 2));
        ++longWins;
    }
    EXPECT_GT(longWins, 5);
}

TEST_P(ExactProver, SaysThatItDoesNotKnowWhenItsNodesRunOut) {
    const rules::Position start(variant());
    Prover prover(variant(), 1000);
    EXPECT_EQ(prover.judge(start, start.legalMoves().at(3).cell()), Verdict::Unknown);
    EXPECT_TRUE(prover.ranOut());
}

INSTANTIATE_TEST_SUITE_P(Tactics, ExactProver, testing::Values("super", "ultimate", "drop"), ForVariant::nameOf);

/// X is to move. O's marks are filled up with some that lie far apart.
rules::Position gomokuWith(const Moves& crosses, Moves noughts) {
    for (int col = 0; noughts.size() < crosses.size(); col += 3) noughts.push_back({14, col});
    Moves moves;
    for (std::size_t at = 0; at < crosses.size(); ++at) moves.insert(moves.end(), {crosses[at], noughts[at]});
    return after("gomoku", moves);
}

TEST(GomokuProver, AnOpenThreeWinsAtEitherEndAndAQuietMoveIsNotCalledWrong) {
    const rules::Position position = gomokuWith({{7, 6}, {7, 7}, {7, 8}}, {});
    Prover prover(named("gomoku"), kPlayNodes);
    EXPECT_EQ(prover.judge(position, {7, 5}), Verdict::Wins);
    EXPECT_EQ(prover.judge(position, {7, 9}), Verdict::Wins);
    EXPECT_EQ(prover.judge(position, {0, 0}), Verdict::Unknown);
    EXPECT_FALSE(prover.onlyWin(position));
}

TEST(GomokuProver, AFourAndThreeIsTheOnlyWinAgainstTwoOpenThrees) {
    const rules::Position position = gomokuWith({{7, 4}, {7, 5}, {7, 6}, {8, 7}, {9, 7}, {13, 0}, {13, 14}},
                                                {{7, 3}, {1, 2}, {1, 3}, {1, 4}, {2, 12}, {3, 12}, {4, 12}});
    Prover prover(named("gomoku"), kPlayNodes);
    const auto win = prover.onlyWin(position);
    ASSERT_TRUE(win);
    EXPECT_EQ(win->move, (Cell{7, 7}));
    EXPECT_EQ(win->moves, 3);
    EXPECT_EQ(prover.bestDefence(position.play(win->move).value()).move, (Cell{7, 8}));
}

TEST(GomokuProver, TwoThreesDoNotWinIfTheDefenderBlocksOneWithAFour) {
    const Moves crosses{{7, 5}, {7, 6}, {8, 7}, {9, 7}, {3, 8}};
    Prover prover(named("gomoku"), kPlayNodes);
    const auto winsInThree = [&](const Moves& noughts) {
        return prover.quickestWin(gomokuWith(crosses, noughts), 3).has_value();
    };
    EXPECT_TRUE(winsInThree({}));
    EXPECT_FALSE(winsInThree({{4, 8}, {5, 8}, {6, 8}}));
}

TEST(GomokuProver, NoLineWrapsRoundAnEdge) {
    Prover prover(named("gomoku"), kPlayNodes);
    EXPECT_FALSE(prover.quickestWin(gomokuWith({{3, 13}, {3, 14}, {4, 0}, {4, 1}}, {}), 3));
    EXPECT_FALSE(prover.quickestWin(gomokuWith({{0, 1}, {1, 0}, {2, 14}, {3, 13}}, {}), 3));
}

TEST(Mistakes, AreThePositionsInWhichASideMissedItsOnlyWin) {
    // O gets three in the bottom row with both ends free. X can win first in column 0, but blocks one end instead.
    const std::vector<Move> moves{{5, 0}, {5, 3}, {4, 0}, {5, 4}, {3, 0}, {5, 5}, {5, 2}, {5, 6}};
    const rules::Variant drop = named("drop");
    const std::vector<tactics::Mistake> found = tactics::findMistakes(drop, moves, Side::X);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].ply, 6);
    EXPECT_EQ(found[0].win.move, (Cell{2, 0}));
    EXPECT_EQ(found[0].win.moves, 1);
    EXPECT_TRUE(tactics::findMistakes(drop, moves, Side::X, 7).empty());
    EXPECT_TRUE(tactics::findMistakes(drop, moves, Side::O, 7).empty());
}

TEST(Mistakes, IncludeAWinInOneThatWasMissedTooEarlyToSolveTheGame) {
    // X has three in the bottom row, and plays far away.
    const std::vector<Move> moves{{5, 0}, {4, 0}, {5, 1}, {4, 1}, {5, 2}, {5, 6}, {4, 6}, {5, 3}};
    const std::vector<tactics::Mistake> found = tactics::findMistakes(named("drop"), moves, Side::X);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].ply, 6);
    EXPECT_EQ(found[0].win.move, (Cell{5, 3}));
}

}  // namespace
}  // namespace noughts::test
