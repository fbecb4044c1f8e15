// The searches' own boards against the rules.

#include "common/ai/grid/moves.hpp"
#include "common/ai/nested/playout.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

using ai::nested::Fate;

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

class NestedBoard : public ForVariant {};

ai::nested::Move moveAt(Cell cell) {
    return {static_cast<std::uint8_t>((cell.row / 3 * 3) + (cell.col / 3)),
            static_cast<std::uint8_t>((cell.row % 3 * 3) + (cell.col % 3))};
}

void expectSame(const ai::nested::Board& board, const rules::Position& position) {
    Moves moves;
    board.forEachMove([&](ai::nested::Move move) { moves.push_back(move.cell()); });
    ASSERT_TRUE(std::ranges::is_permutation(moves, position.legalMoves()));
    ASSERT_EQ(board.winsAtOnce(), winsThisTurn(position, *position.turn()));
}

TEST_P(NestedBoard, FollowsRandomGames) {
    for (unsigned seed = 0; seed < 500; ++seed) {
        rules::Nested nested(std::get<rules::NestedScoring>(variant()));
        rules::Position position(variant());
        ai::nested::Board board(nested);
        for (const Cell move : randomGame(variant(), seed)) {
            ASSERT_NO_FATAL_FAILURE(expectSame(board, position));
            ASSERT_NO_FATAL_FAILURE(expectSame(ai::nested::Board(nested), position));
            const Side mover = nested.turn();
            nested.place(move);
            position = position.play(move).value();
            const auto outcome = nested.outcome();
            ASSERT_EQ(board.play(moveAt(move)), outcome ? static_cast<Fate>(2 * scoreOf(*outcome, mover)) : Fate::Open);
        }
    }
}

TEST_P(NestedBoard, RandomPlayoutsEndAsRandomGamesDo) {
    constexpr int kGames = 10'000;
    const ai::nested::Board start{rules::Nested(std::get<rules::NestedScoring>(variant()))};
    ai::Random random(1);
    std::array<int, 3> surplus{};
    for (int game = 0; game < kGames; ++game) {
        ++surplus.at(static_cast<std::size_t>(randomPlayout(start, random)));
        --surplus.at(static_cast<std::size_t>(2 * scoreOf(*nearTheEnd(variant(), game, 0).outcome(), Side::X)));
    }
    // The difference of two counts has a standard deviation of at most 71.
    for (const int difference : surplus) EXPECT_NEAR(difference, 0, 250);
}

INSTANTIATE_TEST_SUITE_P(All, NestedBoard, testing::Values("super", "ultimate", "ultimate-count"), ForVariant::nameOf);

}  // namespace
}  // namespace noughts::test
