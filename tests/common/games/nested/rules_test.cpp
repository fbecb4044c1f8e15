#include <random>

#include <gtest/gtest.h>

#include "common/games/position.hpp"
#include "tests/common/games/plain_referee.hpp"

namespace noughts::test {
namespace {

TEST(Perft, OfTheNestedGames) {
    // Depth 8 is too slow for the sanitizers; tests/e2e/program.test.js has it.
    for (const auto* variant : {"super", "ultimate", "ultimate-count"}) {
        int depth = 1;
        for (const std::uint64_t count : {81, 720, 6336, 55080, 473256, 4020960, 33782544}) {
            EXPECT_EQ(rules::perft(rules::Position(rules::parseVariant(variant).value()), depth++), count) << variant;
        }
    }
}

TEST(Nested, SaysWhyAMoveIsIllegal) {
    const rules::Position start(rules::NestedScoring::DrawnCountsForBoth);
    EXPECT_EQ(start.play({0, 9}).error(), rules::MoveError::OffTheBoard);
    EXPECT_EQ(start.play({3, 5})->play({4, 4}).error(), rules::MoveError::WrongSmallBoard);
}

// The rules give the shares of random games that a drawn small board decides.
TEST(Super, ADrawnBoardCompletesLinesAsOftenAsTheRulesSay) {
    constexpr int kGames = 20'000;
    std::mt19937 random(1);
    int forBoth = 0;
    int forOtherSide = 0;
    for (int game = 0; game < kGames; ++game) {
        rules::Position position(rules::NestedScoring::DrawnCountsForBoth);
        Side mover = Side::X;
        while (const auto turn = position.turn()) {
            mover = *turn;
            const auto legal = position.legalMoves();
            position = position.play(legal[random() % legal.size()]).value();
        }
        Board states(3, "...");
        for (int place = 0; place < 9; ++place) {
            const auto state = position.as<rules::Nested>().smallBoard({place / 3, place % 3});
            states[place / 3][place % 3] = ".xo="[static_cast<int>(state)];
        }
        const auto winner = position.outcome()->winner;
        if (winner == other(mover)) ++forOtherSide;
        if (winner == mover && !cellsInLines(states, 3, {'=', letter(other(mover))}).empty()) ++forBoth;
    }
    EXPECT_NEAR(100.0 * forBoth / kGames, 5.1, 0.5);
    EXPECT_NEAR(100.0 * forOtherSide / kGames, 6.1, 0.5);
}

}  // namespace
}  // namespace noughts::test
