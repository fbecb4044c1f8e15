// The 9x9 games: nine small boards in a large one.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/basics.hpp"

namespace noughts::rules {

/// What sets the three 9x9 games apart.
enum class NestedScoring : std::uint8_t {
    DrawnCountsForBoth,
    DrawnCountsForNobody,
    MostBoardsBreaksTie,  ///< A drawn board counts for nobody, and with no line the side with more boards wins.
};

/// The state of one of the nine small boards.
enum class SmallBoard : std::uint8_t { Open, WonByX, WonByO, Drawn };

/// A position of a 9x9 game. A 3x3 board, small or large, is nine bits in row order.
class Nested {
public:
    explicit Nested(NestedScoring scoring) : scoring_(scoring) {}

    [[nodiscard]] static constexpr int rows() { return 9; }
    [[nodiscard]] static constexpr int cols() { return 9; }
    [[nodiscard]] NestedScoring scoring() const { return scoring_; }
    [[nodiscard]] int ply() const { return ply_; }
    [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }

    /// Who moves next. Meaningless once the game is over.
    [[nodiscard]] Side turn() const { return ply_ % 2 == 0 ? Side::X : Side::O; }

    /// The mark on a cell of the board.
    [[nodiscard]] std::optional<Side> at(Cell cell) const;

    /// The state of the small board at this place (0-2, 0-2) of the large one.
    [[nodiscard]] SmallBoard smallBoard(Cell place) const;

    [[nodiscard]] bool isLegal(Cell cell) const;
    [[nodiscard]] int legalCount() const;

    template <class Visit>
    void forEachLegal(Visit visit) const {
        for (unsigned boards = playable_; boards != 0; boards &= boards - 1) {
            const int board = std::countr_zero(boards);
            for (unsigned empty = emptyIn(board); empty != 0; empty &= empty - 1) {
                const int square = std::countr_zero(empty);
                visit(Cell{(board / 3 * 3) + (square / 3), (board % 3 * 3) + (square % 3)});
            }
        }
    }

    /// Plays a move that is known to be legal.
    void place(Cell cell);

    /// The places of the small boards in the winner's lines, in row order.
    [[nodiscard]] std::vector<Cell> winningLine() const;

private:
    using Bits = std::uint16_t;
    static constexpr Bits kAllNine = 0x1ff;

    [[nodiscard]] unsigned emptyIn(int board) const { return kAllNine & ~(marks_.x[board] | marks_.o[board]); }
    [[nodiscard]] Bits closed() const { return won_.x | won_.o | drawn_; }
    [[nodiscard]] Bits countingFor(Side side) const;
    [[nodiscard]] std::optional<Outcome> judge(Side mover) const;

    BySide<std::array<Bits, 9>> marks_;
    BySide<Bits> won_;
    Bits drawn_ = 0;
    Bits playable_ = kAllNine;
    std::uint8_t ply_ = 0;
    NestedScoring scoring_;
    std::optional<Outcome> outcome_;
};

}  // namespace noughts::rules
