// What every variant must pass. A new variant is one more line in the list at the end.

#include <random>

#include <gtest/gtest.h>

#include "common/rules/position.hpp"
#include "tests/common/plain_referee.hpp"

namespace noughts::test {
namespace {

struct Case {
    PlainReferee referee;
    int games = 0;
};

void expectSameBoard(const rules::Position& position, const PlainReferee& referee) {
    const auto legal = referee.legal();
    auto moves = position.legalMoves();
    std::ranges::sort(moves);
    ASSERT_EQ(moves, legal);
    ASSERT_EQ(position.ply(), referee.ply());
    ASSERT_EQ(position.outcome(), referee.outcome);
    ASSERT_EQ(position.turn(), referee.outcome ? std::nullopt : std::optional(referee.turn()));
    ASSERT_EQ(position.winningLine(), referee.line);

    position.visit([&](const auto& board) {
        Board marks(board.rows(), std::string(board.cols(), '.'));
        std::vector<Cell> accepted;
        for (int row = -1; row <= board.rows(); ++row) {
            for (int col = -1; col <= board.cols(); ++col) {
                if (board.isLegal({row, col})) accepted.push_back({row, col});
                const bool inside = row >= 0 && row < board.rows() && col >= 0 && col < board.cols();
                if (const auto mark = inside ? board.at({row, col}) : std::nullopt) marks[row][col] = letter(*mark);
            }
        }
        ASSERT_EQ(marks, referee.board);
        ASSERT_EQ(accepted, legal);
        ASSERT_EQ(board.legalCount(), std::ssize(legal));
    });
}

class Conformance : public testing::TestWithParam<Case> {};

TEST_P(Conformance, RandomGamesAgreeWithThePlainReferee) {
    for (int seed = 0; seed < GetParam().games; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        PlainReferee referee = GetParam().referee;
        rules::Position position(rules::parseVariant(referee.variant).value());
        ASSERT_NO_FATAL_FAILURE(expectSameBoard(position, referee));
        while (!referee.outcome) {
            const auto legal = referee.legal();
            const Cell move = legal[random() % legal.size()];
            referee.play(move);
            position = position.play(move).value();
            ASSERT_NO_FATAL_FAILURE(expectSameBoard(position, referee));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Variants, Conformance,
                         testing::Values(Case{{"classic", 3, 3, 3}, 200}, Case{{"grid-3x5-5", 3, 5, 5}, 50},
                                         Case{{"grid-6x3-4", 6, 3, 4}, 50}, Case{{"grid-5x5-4", 5, 5, 4}, 50},
                                         Case{{"grid-7x7-5-2", 7, 7, 5, 2}, 20}, Case{{"grid-4x6-4-3", 4, 6, 4, 3}, 50},
                                         Case{{"grid-20x3-20-19", 20, 3, 20, 19}, 5}, Case{{"gomoku", 15, 15, 5}, 5},
                                         Case{{"grid-20x20-6", 20, 20, 6}, 3}, Case{{"super"}, 80},
                                         Case{{"ultimate"}, 40}, Case{{"ultimate-count"}, 40}));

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
        position.visit([&](const auto& board) {
            if constexpr (requires { board.smallBoard(Cell{}); }) {
                for (int place = 0; place < 9; ++place) {
                    states[place / 3][place % 3] = ".xo="[static_cast<int>(board.smallBoard({place / 3, place % 3}))];
                }
            }
        });
        const auto winner = position.outcome()->winner;
        if (winner == other(mover)) ++forOtherSide;
        if (winner == mover && !cellsInLines(states, 3, {'=', letter(other(mover))}).empty()) ++forBoth;
    }
    EXPECT_NEAR(100.0 * forBoth / kGames, 5.1, 0.5);
    EXPECT_NEAR(100.0 * forOtherSide / kGames, 6.1, 0.5);
}

}  // namespace
}  // namespace noughts::test
