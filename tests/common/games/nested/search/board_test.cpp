// The search's own board against the rules.

#include "common/games/nested/search/board.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

using ai::nested::Fate;

class NestedBoard : public ForVariant {};

ai::nested::Move moveAt(Cell cell) {
    return {static_cast<std::uint8_t>((cell.row / 3 * 3) + (cell.col / 3)),
            static_cast<std::uint8_t>((cell.row % 3 * 3) + (cell.col % 3))};
}

void expectSame(const ai::nested::Board& board, const rules::Position& position) {
    Moves moves;
    board.forEachMove([&](ai::nested::Move move) { moves.push_back(move.cell()); });
    ASSERT_TRUE(std::ranges::is_permutation(moves, marksOf(position.legalMoves())));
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

INSTANTIATE_TEST_SUITE_P(All, NestedBoard, testing::Values("super", "ultimate", "ultimate-count"), ForVariant::nameOf);

}  // namespace
}  // namespace noughts::test
