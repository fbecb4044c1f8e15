#include <map>
#include <set>
#include <string>
#include <type_traits>

#include <gmock/gmock.h>

#include "common/games/position.hpp"

namespace noughts::rules {
namespace {

using testing::ElementsAre;

static_assert(std::is_trivially_copyable_v<Position>);
static_assert(sizeof(Nested) <= 64 && sizeof(Position) <= 192);

Position after(std::string_view variant, std::initializer_list<Cell> moves = {}) {
    Position position(parseVariant(variant).value());
    for (const Cell move : moves) position = position.play(move).value();
    return position;
}

std::string cellsOf(const Position& position) {
    const auto& board = position.as<Grid>();
    std::string cells;
    for (int row = 0; row < board.rows(); ++row) {
        for (int col = 0; col < board.cols(); ++col) {
            const auto mark = board.at({row, col});
            cells += mark ? letter(*mark) : '.';
        }
    }
    return cells;
}

struct Tree {
    std::map<std::optional<Side>, int> games;
    std::set<std::string> positions;
    std::set<std::string> finals;

    void walk(const Position& position) {
        positions.insert(cellsOf(position));
        if (const auto outcome = position.outcome()) {
            ++games[outcome->winner];
            finals.insert(cellsOf(position));
        }
        for (const Move& move : position.legalMoves()) walk(position.play(move).value());
    }
};

TEST(Classic, HasTheKnownNumbersOfGamesAndPositions) {
    Tree tree;
    tree.walk(after("classic"));
    EXPECT_EQ(tree.games[Side::X], 131'184);
    EXPECT_EQ(tree.games[Side::O], 77'904);
    EXPECT_EQ(tree.games[std::nullopt], 46'080);
    EXPECT_EQ(tree.positions.size(), 5'478);
    EXPECT_EQ(tree.finals.size(), 958);
}

TEST(Perft, OfClassic) {
    int depth = 0;
    for (const std::uint64_t count : {1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0}) {
        EXPECT_EQ(perft(after("classic"), depth++), count);
    }
}

TEST(Grid, LineOnTheLastEmptyCellWins) {
    const auto position = after("classic", {{0, 0}, {0, 1}, {1, 2}, {0, 2}, {2, 0}, {1, 1}, {2, 1}, {2, 2}});
    ASSERT_EQ(cellsOf(position), "xoo.oxxxo");
    EXPECT_EQ(position.play({1, 0})->outcome(), (Outcome{Side::X, Reason::Line}));
}

TEST(Grid, LinesDoNotWrapRoundAnEdge) {
    EXPECT_FALSE(after("grid-4x4-4", {{0, 0}, {3, 3}, {0, 3}, {3, 1}, {1, 2}, {2, 0}, {2, 1}}).outcome());
}

TEST(Grid, OneMoveCanMakeTwoLines) {
    const auto position = after("classic", {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {2, 0}, {1, 2}, {2, 2}, {2, 1}, {1, 1}});
    EXPECT_THAT(position.winningLine(), ElementsAre(Cell{0, 0}, Cell{0, 2}, Cell{1, 1}, Cell{2, 0}, Cell{2, 2}));
}

TEST(Drop, AMarkGoesOnTheLowestEmptyCellOfItsColumn) {
    const Position start = after("drop");
    EXPECT_EQ(start.play({4, 3}).error(), MoveError::NotTheLowest);
    EXPECT_TRUE(start.play({5, 3})->play({4, 3}));
}

TEST(Perft, OfDrop) {
    int depth = 1;
    for (const std::uint64_t count : {7, 49, 343, 2401, 16807, 117649, 823536, 5673234}) {
        EXPECT_EQ(perft(after("drop"), depth++), count);
    }
}

TEST(Connect6, XOpensWithOneMarkAndEveryLaterTurnHasTwo) {
    const Turns turns = turnsOf(parseVariant("connect6").value());
    Position position = after("connect6");
    for (const char side : std::string_view("xooxxooxx")) {
        EXPECT_EQ(letter(position.turn().value()), side);
        EXPECT_EQ(letter(turns.sideAt(position.ply())), side);
        position = position.play({18, 18 - position.ply()}).value();
    }
}

TEST(Connect6, SixInARowWinInMidTurn) {
    const auto five =
        after("connect6", {{9, 0}, {0, 0}, {0, 2}, {9, 1}, {9, 2}, {0, 4}, {0, 6}, {9, 3}, {9, 4}, {0, 8}, {0, 10}});
    EXPECT_EQ(five.play({9, 5})->outcome(), (Outcome{Side::X, Reason::Line}));
}

TEST(Grid, SaysWhyAMoveIsIllegal) {
    EXPECT_EQ(after("classic").play({-1, 0}).error(), MoveError::OffTheBoard);
    EXPECT_EQ(after("classic", {{1, 1}}).play({1, 1}).error(), MoveError::Taken);
    EXPECT_EQ(after("classic", {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}).play({2, 2}).error(), MoveError::GameOver);
}

}  // namespace
}  // namespace noughts::rules
