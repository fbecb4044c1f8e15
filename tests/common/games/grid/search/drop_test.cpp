// The search of the game with gravity.

#include <string_view>

#include "common/ai/review.hpp"
#include "common/ai/search.hpp"
#include "common/games/grid/search/drop/board.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

/// The moves into these columns, which are digits from 0.
Moves dropsInto(std::string_view columns) {
    std::array<int, 7> heights{};
    Moves moves;
    for (const char digit : columns) moves.push_back({5 - heights.at(digit - '0')++, digit - '0'});
    return moves;
}

rules::Position afterDrops(std::string_view columns) {
    return after("drop", dropsInto(columns));
}

ai::Analysis analyseDrops(std::string_view columns, std::uint64_t nodes) {
    return ai::Engine(named("drop"), 1).analyse(afterDrops(columns), {nodes});
}

/// A position with twelve empty cells, after random moves that neither win nor allow a win at once.
rules::Position dropEnding(std::mt19937& random) {
    rules::Position position = afterDrops("");
    while (position.ply() < 30) {
        std::vector<rules::Position> quiet;
        for (const Move& move : position.legalMoves()) {
            const auto next = position.play(move).value();
            if (next.turn() && !winsThisTurn(next, *next.turn())) quiet.push_back(next);
        }
        position = quiet.empty() ? afterDrops("") : quiet[random() % quiet.size()];
    }
    return position;
}

/// Checks the search with one move barred, or none, against plain minimax.
void expectSolvedDrop(ai::Search& search, PlainSolver& solver, const rules::Position& position,
                      std::optional<Cell> barred) {
    SCOPED_TRACE(PlainSolver::keyOf(position));
    const Side mover = *position.turn();
    const auto worth = [&](Cell move) { return ai::scoreFor(mover, solver.score(position.play(move).value())); };
    double best = 0;
    int safeMoves = 0;
    for (const Cell move : marksOf(position.legalMoves())) {
        if (move != barred) best = std::max(best, worth(move));
        safeMoves += winsThisTurn(position.play(move).value(), other(mover)) ? 0 : 1;
    }
    const auto analysis = search.run(position, {.nodes = 1'000'000}, barred ? ai::Barred(&*barred, 1) : ai::Barred());
    EXPECT_NE(analysis.best, barred);
    EXPECT_EQ(worth(analysis.best), best);
    // A forced move is played without waiting for a proof.
    if (safeMoves == 1 && !barred && !analysis.certain) return;
    EXPECT_TRUE(analysis.certain);
    EXPECT_EQ(ai::scoreFor(mover, analysis.score), best);
}

TEST(DropSearch, SolvesEndingsWithAnyMoveBarredAndAnyMemory) {
    PlainSolver solver;
    std::mt19937 random(1);
    for (const std::size_t bytes : {ai::Engine::kDefaultBytes, std::size_t{300}}) {
        ai::Search search(named("drop"), 1, bytes);
        for (int game = 0; game < 40; ++game) {
            for (auto position = dropEnding(random); position.turn();) {
                const Moves legal = marksOf(position.legalMoves());
                const Cell move = legal[random() % legal.size()];
                expectSolvedDrop(search, solver, position, std::nullopt);
                if (legal.size() > 1) expectSolvedDrop(search, solver, position, move);
                position = position.play(move).value();
            }
        }
    }
}

TEST(DropSearch, OpensInTheMiddle) {
    // It is the only first move that wins.
    for (const std::uint64_t nodes : {0, 2000, 1'000'000}) EXPECT_EQ(analyseDrops("", nodes).best, (Cell{5, 3}));
}

TEST(DropSearch, DoesNotPlayBelowAThreatWithNoBudget) {
    // X has the first three cells of the second row from the bottom, and the middle column is empty.
    const auto analysis = analyseDrops("1002162", 0);
    EXPECT_NE(analysis.best.col, 3);
    EXPECT_FALSE(analysis.certain);
}

TEST(DropSearch, MakesAThreeWithTwoOpenEnds) {
    const auto analysis = analyseDrops("2233", 100);
    EXPECT_TRUE(analysis.best == (Cell{5, 1}) || analysis.best == (Cell{5, 4})) << analysis.best;
    EXPECT_TRUE(analysis.certain);
    EXPECT_EQ(analysis.score, 1);
}

TEST(DropSearch, StopsAThreeWithTwoOpenEnds) {
    const Cell answer = analyseDrops("223", 200).best;
    EXPECT_TRUE(answer == (Cell{5, 1}) || answer == (Cell{5, 4})) << answer;
}

TEST(DropSearch, AReviewFindsTheMissedBlock) {
    const auto review = ai::review(named("drop"), dropsInto("0303060"), Side::X, {.nodes = 30'000}).value();
    EXPECT_EQ(review.losingPly, 5);
    EXPECT_EQ(review.standings[5].better, (Cell{2, 0}));
}

TEST(DropBoard, XWantsThreatsOnOddRowsAndOOnEvenRows) {
    // Each position has one threat, in the middle column.
    const auto worth = [](std::string_view columns, Side side, int rowFromBottom) {
        const ai::drop::Board board(afterDrops(columns).as<rules::Grid>());
        EXPECT_EQ(board.threats(side), ai::drop::bitOf({6 - rowFromBottom, 3}));
        return board.threatWorth(side);
    };
    EXPECT_GT(worth("00110226162", Side::X, 3), worth("1002162", Side::X, 2));
    EXPECT_GT(worth("01206162", Side::O, 2), worth("600110226152", Side::O, 3));
}

}  // namespace
}  // namespace noughts::test
