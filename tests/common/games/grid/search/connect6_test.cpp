// The grid search on connect6, whose board is too large for the plain solver.

#include "common/ai/engine.hpp"
#include "common/games/grid/search/board.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

/// The empty cells of a run of six, unless it leaves the board or the other side has a mark in it.
std::optional<Moves> gapsInSix(const rules::Grid& grid, Side side, Cell cell, Cell step) {
    Moves gaps;
    for (int index = 0; index < 6; ++index, cell = {cell.row + step.row, cell.col + step.col}) {
        if (cell.row >= 19 || cell.col < 0 || cell.col >= 19 || grid.at(cell) == other(side)) return std::nullopt;
        if (!grid.at(cell)) gaps.push_back(cell);
    }
    return gaps;
}

/// The empty cells of each line that `side` can complete with so many marks.
std::vector<Moves> sixesWithin(const rules::Position& position, Side side, int marks) {
    std::vector<Moves> lines;
    for (int index = 0; index < 19 * 19; ++index) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
            const auto gaps = gapsInSix(position.as<rules::Grid>(), side, {index / 19, index % 19}, step);
            if (gaps && std::ssize(*gaps) <= marks) lines.push_back(*gaps);
        }
    }
    return lines;
}

/// Whether so many marks are enough to put one in each of these lines.
bool canBlockAll(const std::vector<Moves>& lines, int marks) {
    if (lines.empty()) return true;
    return marks > 0 && std::ranges::any_of(lines.front(), [&](Cell block) {
               auto left = lines;
               std::erase_if(left, [&](const Moves& line) { return std::ranges::count(line, block) > 0; });
               return canBlockAll(left, marks - 1);
           });
}

rules::Position finishTurn(ai::Engine& engine, rules::Position position, std::uint64_t nodes) {
    for (const auto mover = position.turn(); position.turn() == mover;) {
        position = position.play(engine.analyse(position, {nodes}).best).value();
    }
    return position;
}

TEST(Connect6Search, TakesEveryWinInOneTurnAndBlocksWhatCanBeBlocked) {
    ai::Engine engine(named("connect6"), 1);
    int wins = 0;
    int doubleBlocks = 0;
    for (unsigned seed = 0; seed < 4000; ++seed) {
        const auto position = nearTheEnd(named("connect6"), seed, 1 + (seed % 80));
        SCOPED_TRACE(seed);
        const Side mover = *position.turn();
        const int marks = position.as<rules::Grid>().marksLeft();
        const auto threats = sixesWithin(position, other(mover), 2);
        const auto next = finishTurn(engine, position, std::uint64_t{seed % 3} * 50);
        if (!sixesWithin(position, mover, marks).empty()) {
            ASSERT_EQ(next.outcome(), (Outcome{mover, Reason::Line}));
            ++wins;
        } else if (canBlockAll(threats, marks)) {
            ASSERT_TRUE(sixesWithin(next, other(mover), 2).empty());
            doubleBlocks += canBlockAll(threats, 1) ? 0 : 1;
        }
    }
    EXPECT_GE(wins, 10);
    EXPECT_GE(doubleBlocks, 10);
}

TEST(Connect6Search, TakesBackTheSingleFirstMark) {
    ai::grid::Board board(std::get<rules::GridShape>(named("connect6")));
    board.place(0);
    EXPECT_EQ(std::pair(board.turn(), board.marksLeft()), std::pair(Side::O, 2));
    board.takeBack(0);
    EXPECT_EQ(std::pair(board.turn(), board.marksLeft()), std::pair(Side::X, 1));
}

TEST(Connect6Search, WinsWithMoreThreatsThanTwoMarksBlock) {
    // X has two open threes, and one mark on each makes two open fours. O's marks are scattered along the edges.
    auto position = after("connect6", {{5, 5},
                                       {0, 0},
                                       {0, 9},
                                       {5, 6},
                                       {5, 7},
                                       {0, 18},
                                       {18, 0},
                                       {12, 10},
                                       {12, 11},
                                       {18, 9},
                                       {18, 18},
                                       {12, 12},
                                       {9, 0},
                                       {9, 18},
                                       {15, 0}});
    ai::Engine engine(named("connect6"), 1);
    const auto analysis = engine.analyse(position, {.nodes = 20'000});
    EXPECT_TRUE(analysis.certain);
    EXPECT_EQ(analysis.score, 1);
    while (position.turn()) position = finishTurn(engine, position, 20'000);
    EXPECT_EQ(position.outcome()->winner, Side::X);
}

}  // namespace
}  // namespace noughts::test
