#include <map>
#include <set>
#include <string>
#include <type_traits>

#include <gmock/gmock.h>

#include "common/rules/position.hpp"

namespace noughts::rules {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

static_assert(std::is_trivially_copyable_v<Position>);
static_assert(sizeof(Nested) <= 64 && sizeof(Position) <= 192);

Position after(std::string_view variant, std::initializer_list<Cell> moves = {}) {
    Position position(parseVariant(variant).value());
    for (const Cell move : moves) position = position.play(move).value();
    return position;
}

std::string cellsOf(const Position& position) {
    return position.visit([](const auto& board) {
        std::string cells;
        for (int row = 0; row < board.rows(); ++row) {
            for (int col = 0; col < board.cols(); ++col) {
                const auto mark = board.at({row, col});
                cells += mark ? letter(*mark) : '.';
            }
        }
        return cells;
    });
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
        for (const Cell move : position.legalMoves()) walk(position.play(move).value());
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

TEST(Perft, OfTheNestedGames) {
    // Depth 8 is too slow for the sanitizers; tests/e2e/program.test.js has it.
    for (const auto* variant : {"super", "ultimate", "ultimate-count"}) {
        int depth = 1;
        for (const std::uint64_t count : {81, 720, 6336, 55080, 473256, 4020960, 33782544}) {
            EXPECT_EQ(perft(after(variant), depth++), count) << variant;
        }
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

TEST(Position, SaysWhyAMoveIsIllegal) {
    EXPECT_EQ(after("classic").play({-1, 0}).error(), MoveError::OffTheBoard);
    EXPECT_EQ(after("super").play({0, 9}).error(), MoveError::OffTheBoard);
    EXPECT_EQ(after("classic", {{1, 1}}).play({1, 1}).error(), MoveError::Taken);
    EXPECT_EQ(after("super", {{3, 5}}).play({4, 4}).error(), MoveError::WrongSmallBoard);
    EXPECT_EQ(after("classic", {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}).play({2, 2}).error(), MoveError::GameOver);
}

TEST(Variant, HasOneName) {
    EXPECT_EQ(nameOf(parseVariant("grid-3x3-3-1").value()), "classic");
    EXPECT_EQ(nameOf(parseVariant("grid-15x15-5").value()), "gomoku");
    EXPECT_EQ(nameOf(parseVariant("grid-4x6-4-1").value()), "grid-4x6-4");
    EXPECT_EQ(nameOf(parseVariant("grid-20x3-20-19").value()), "grid-20x3-20-19");
}

TEST(Variant, IsRatedOnlyIfListed) {
    for (const auto* name : {"classic", "gomoku", "grid-5x5-4", "super", "ultimate", "ultimate-count"}) {
        EXPECT_TRUE(hasRatings(parseVariant(name).value())) << name;
    }
    for (const auto* name : {"grid-4x4-4", "grid-5x5-4-2"}) EXPECT_FALSE(hasRatings(parseVariant(name).value()));
}

TEST(Variant, RefusalNamesTheCause) {
    for (const auto* name : {"", "chess", "grid-4x4", "grid-4x4-3-", "grid-4x4-3-1-1", "grid-4294967299x3-3"}) {
        EXPECT_THAT(parseVariant(name).error(), HasSubstr("Choose classic")) << name;
    }
    EXPECT_THAT(parseVariant("grid-259x3-3").error(), HasSubstr("3 to 20 rows"));
    EXPECT_THAT(parseVariant("grid-3x5-6").error(), HasSubstr("line length from 3"));
    EXPECT_THAT(parseVariant("grid-4x4-3-3").error(), HasSubstr("mark a turn"));
}

}  // namespace
}  // namespace noughts::rules
