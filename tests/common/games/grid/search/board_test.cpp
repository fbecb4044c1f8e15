// The search's own board against the rules.

#include "common/games/grid/search/moves.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

class GridBoard : public ForVariant {};

void expectSame(const ai::grid::Board& board, const rules::Grid& grid) {
    ASSERT_EQ(board.turn(), grid.turn());
    ASSERT_EQ(board.emptyCells(), grid.legalCount());
    bool winsWithOneMark = false;
    for (int cell = 0; cell < board.cells(); ++cell) {
        ASSERT_EQ(board.isEmpty(cell), grid.isLegal(board.cellAt(cell)));
        if (!board.isEmpty(cell)) continue;
        rules::Grid next = grid;
        next.place(board.cellAt(cell));
        winsWithOneMark = winsWithOneMark || (next.outcome() && next.outcome()->winner);
    }
    bool lacksOneMark = false;
    board.threats(board.turn()).forEach([&](int line) { lacksOneMark |= board.missing(board.turn(), line) == 1; });
    ASSERT_EQ(lacksOneMark, winsWithOneMark);
}

/// All that a search reads from a board.
std::vector<std::uint64_t> readingsOf(const ai::grid::Board& board) {
    std::vector<std::uint64_t> readings{board.key(), static_cast<std::uint64_t>(board.marksLeft())};
    for (int cell = 0; cell < board.cells(); ++cell) readings.push_back(board.heat(cell));
    for (const Side side : kSides) {
        readings.push_back(board.worth(side));
        readings.push_back(board.canWin(side) ? 1 : 0);
        board.threats(side).forEach([&](int line) { readings.push_back(line); });
        board.nearThreats(side).forEach([&](int line) { readings.push_back(line); });
    }
    return readings;
}

TEST_P(GridBoard, FollowsRandomGamesThereAndBack) {
    const auto shape = std::get<rules::GridShape>(variant());
    ai::grid::Board board(shape);
    ai::grid::Board loaded(shape);
    for (unsigned seed = 0; seed < 10; ++seed) {
        const Moves moves = randomGame(shape, seed);
        rules::Grid grid(shape);
        std::vector<std::vector<std::uint64_t>> history;
        for (const Cell move : moves) {
            ASSERT_NO_FATAL_FAILURE(expectSame(board, grid));
            loaded.load(grid);
            ASSERT_EQ(history.emplace_back(readingsOf(board)), readingsOf(loaded));
            board.place(board.numberOf(move));
            grid.place(move);
        }
        for (std::size_t ply = moves.size(); ply-- > 0;) {
            board.takeBack(board.numberOf(moves[ply]));
            ASSERT_EQ(readingsOf(board), history[ply]);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(All, GridBoard,
                         testing::Values("classic", "grid-3x3-3-2", "grid-5x5-4", "grid-3x20-7", "grid-20x3-3",
                                         "gomoku", "grid-7x7-5-2", "grid-20x20-3", "grid-20x20-20-19"),
                         ForVariant::nameOf);

}  // namespace
}  // namespace noughts::test
