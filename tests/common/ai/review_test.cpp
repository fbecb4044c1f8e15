// Reviews of finished games.

#include "common/ai/review.hpp"

#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

ai::Review reviewOf(std::string_view variant, const Moves& moves, std::optional<Side> winner) {
    return ai::review(named(variant), moves, winner, {.nodes = 30'000}).value();
}

TEST(Review, IsExactOnClassic) {
    PlainSolver solver;
    for (unsigned seed = 0; seed < 300; ++seed) {
        const Moves moves = randomGame({}, seed);
        const auto winner = after("classic", moves).outcome()->winner;
        const auto review = ai::review({}, moves, winner, {.nodes = 0}).value();
        ASSERT_EQ(review.standings.size(), moves.size() + 1);

        std::optional<int> losingPly;
        rules::Position position;
        for (const Cell move : moves) {
            const auto& standing = review.standings[position.ply()];
            const auto next = position.play(move).value();
            ASSERT_TRUE(standing.certain);
            ASSERT_EQ(standing.score, solver.score(position));
            ASSERT_EQ(standing.better.has_value(), solver.score(next) != standing.score);
            ASSERT_EQ(solver.score(position.play(standing.better.value_or(move)).value()), standing.score);
            if (winner && standing.better && position.turn() != winner &&
                ai::scoreFor(*winner, solver.score(next)) == 1) {
                losingPly = position.ply();
            }
            position = next;
        }
        ASSERT_EQ(review.losingPly, losingPly);
    }
}

TEST(Review, BlamesAResignationOnlyInALostPosition) {
    EXPECT_EQ(reviewOf("classic", {{1, 1}, {0, 1}}, Side::X).losingPly, 1);
    EXPECT_EQ(reviewOf("classic", {{1, 1}, {0, 0}}, Side::X).losingPly, std::nullopt);
    EXPECT_EQ(reviewOf("classic", {{1, 1}, {0, 1}}, Side::O).losingPly, std::nullopt);
    EXPECT_EQ(reviewOf("super", {{4, 4}, {3, 3}, {0, 0}}, Side::O).losingPly, std::nullopt);
    EXPECT_EQ(reviewOf("gomoku", {{7, 7}, {7, 8}}, Side::X).losingPly, std::nullopt);
}

TEST(Review, BlamesNoMoveInAGameThatWasLostFromTheStart) {
    const auto review = reviewOf("grid-4x4-3", {{1, 1}, {0, 0}, {1, 2}, {1, 0}, {1, 3}}, Side::X);
    EXPECT_EQ(review.standings.front().score, 1);
    EXPECT_EQ(review.losingPly, std::nullopt);
}

TEST(Review, FindsTheMissedBlock) {
    const Moves moves{{7, 0}, {7, 7}, {7, 1}, {9, 10}, {7, 2}, {3, 8}, {7, 3}, {0, 0}, {7, 4}};
    const auto review = reviewOf("gomoku", moves, Side::X);
    EXPECT_EQ(review.losingPly, 7);
    EXPECT_EQ(review.standings[7].better, (Cell{7, 4}));
}

TEST(Review, BlamesTheLastMarkThatCouldHaveBlocked) {
    // X gets three of the top row, which its next two marks complete. O needs one of its two marks to stop that.
    const Moves moves{{0, 0}, {0, 1}, {1, 0}, {2, 0}, {0, 2}, {1, 1}, {2, 1}, {1, 2}, {0, 3}, {0, 4}};
    const auto review = reviewOf("grid-3x5-5-2", moves, Side::X);
    EXPECT_EQ(review.losingPly, 7);
    EXPECT_TRUE(review.standings[7].better == (Cell{0, 3}) || review.standings[7].better == (Cell{0, 4}));
}

TEST(Review, NamesBothBlocksOfATurnThatNeededTwo) {
    // X has four in a row with both ends open, and O plays both of its marks elsewhere.
    const Moves moves{{9, 7},  {0, 0}, {0, 18}, {9, 8},   {9, 9},  {18, 0}, {18, 18},
                      {9, 10}, {2, 9}, {16, 3}, {16, 15}, {9, 11}, {9, 12}};
    const ai::Standing standing = reviewOf("connect6", moves, Side::X).standings[9];
    ASSERT_TRUE(standing.better);
    ASSERT_EQ(standing.betterRest.size(), 1U);
    Moves blocked(moves.begin(), moves.begin() + 9);
    blocked.insert(blocked.end(), {*standing.better, standing.betterRest.front()});
    EXPECT_FALSE(winsThisTurn(after("connect6", blocked), Side::X));
}

TEST(Review, BlamesAMoveMadeWhileTheGameCouldBeHeld) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        // Two players who look only a little ahead lose slowly, and then blunder when they are far behind.
        ai::Engine engine(named("super"), seed);
        Moves moves;
        rules::Position position(named("super"));
        for (; position.turn(); position = position.play(moves.back()).value()) {
            moves.push_back(engine.analyse(position, {.nodes = 30}).best);
        }
        const auto winner = position.outcome()->winner;
        if (!winner) continue;
        const auto review = reviewOf("super", moves, winner);
        const auto losersChance = [&](int ply) { return ai::scoreFor(other(*winner), review.standings[ply].score); };
        ASSERT_TRUE(review.losingPly);
        EXPECT_GE(losersChance(*review.losingPly), 0.35) << seed;
        for (int ply = *review.losingPly + 1; ply <= std::ssize(moves); ++ply)
            EXPECT_LT(losersChance(ply), 0.4) << seed;
    }
}

TEST(Review, GivesNothingIfStoppedEvenOnce) {
    int asked = 0;
    const ai::Budget budget{.nodes = 100'000, .shouldStop = [&] { return ++asked == 100; }};
    EXPECT_FALSE(ai::review(named("super"), randomGame(named("super"), 1), std::nullopt, budget));
}

class EveryReview : public ForVariant {};

TEST_P(EveryReview, CopesWithNoMoves) {
    const auto review = reviewOf(GetParam(), {}, Side::O);
    EXPECT_EQ(review.standings.size(), 1U);
    EXPECT_EQ(review.losingPly, std::nullopt);
}

TEST_P(EveryReview, OfARandomGameIsSoundAndRepeatable) {
    const Moves moves = randomGame(variant(), 3);
    const Outcome outcome = *after(variant(), moves).outcome();
    const auto review = reviewOf(GetParam(), moves, outcome.winner);
    const auto again = reviewOf(GetParam(), moves, outcome.winner);
    ASSERT_EQ(review.standings.size(), moves.size() + 1);
    EXPECT_EQ(review.standings.back().score, scoreOf(outcome, Side::X));
    EXPECT_TRUE(review.standings.back().certain);
    EXPECT_EQ(review.losingPly.has_value(), outcome.winner.has_value());

    rules::Position position(variant());
    for (int ply = 0; ply < std::ssize(moves); position = position.play(moves[ply++]).value()) {
        const auto& standing = review.standings[ply];
        EXPECT_EQ(standing.score, again.standings[ply].score);
        EXPECT_TRUE(standing.score >= 0 && standing.score <= 1);
        EXPECT_TRUE(!standing.better || (standing.better != moves[ply] && position.play(*standing.better)));
        EXPECT_TRUE(ply != review.losingPly || (standing.better && position.turn() != outcome.winner));
    }
}

INSTANTIATE_TEST_SUITE_P(All, EveryReview, testing::ValuesIn(listedAnd({"grid-7x7-5-2", "grid-20x20-20"})),
                         ForVariant::nameOf);

}  // namespace
}  // namespace noughts::test
