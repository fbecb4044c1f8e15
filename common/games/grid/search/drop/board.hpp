// A grid of 6 rows and 7 columns with gravity, as two words of bits.
#pragma once

#include <bit>
#include <cstdint>

#include "common/games/grid/rules.hpp"
#include "common/scramble.hpp"

namespace noughts::ai::drop {

/// The one game that this search plays.
inline constexpr rules::GridShape kShape{.rows = 6, .cols = 7, .lineLength = 4, .gravity = true};

/// A set of cells. Each column takes seven bits from the bottom up. The seventh stays 0, so that no line wraps.
using Cells = std::uint64_t;

inline constexpr int kColumnBits = kShape.rows + 1;
inline constexpr Cells kBottomRow = 0b0000001'0000001'0000001'0000001'0000001'0000001'0000001;
inline constexpr Cells kAllCells = kBottomRow * 0b111111;

/// The set that holds only this cell.
[[nodiscard]] constexpr Cells bitOf(Cell cell) {
    return Cells{1} << ((cell.col * kColumnBits) + kShape.rows - 1 - cell.row);
}

/// The first cell of a set that is not empty.
[[nodiscard]] constexpr Cell firstOf(Cells cells) {
    const int bit = std::countr_zero(cells);
    return {kShape.rows - 1 - (bit % kColumnBits), bit / kColumnBits};
}

/// A position that nobody has won. A threat is an empty cell that would complete a line, playable yet or not.
class Board {
public:
    /// The position of `grid`, whose shape is kShape.
    explicit Board(const rules::Grid& grid);

    /// The position after a mark on a playable cell.
    [[nodiscard]] Board after(Cells move) const;

    /// Who moves next.
    [[nodiscard]] Side turn() const { return emptyCells_ % 2 == 0 ? Side::X : Side::O; }
    /// How many cells have no mark.
    [[nodiscard]] int emptyCells() const { return emptyCells_; }
    /// A number that no other position has.
    [[nodiscard]] std::uint64_t key() const { return rules::scramble(marks_.x + taken()); }
    /// The lowest empty cell of each column.
    [[nodiscard]] Cells playable() const { return (taken() + kBottomRow) & kAllCells; }
    /// The threats of a side.
    [[nodiscard]] Cells threats(Side side) const { return threats_[side]; }

    /// The moves after which the other side cannot win at once.
    [[nodiscard]] Cells safeMoves() const;

    /// A guess at what a side's threats are worth.
    [[nodiscard]] int threatWorth(Side side) const;

    /// A guess at how far the side to move is ahead.
    [[nodiscard]] int estimate() const;

private:
    [[nodiscard]] Cells taken() const { return marks_.x | marks_.o; }
    [[nodiscard]] Cells findThreats(Side side) const;
    [[nodiscard]] int lineWorth(Side side) const;

    BySide<Cells> marks_;
    BySide<Cells> threats_;
    int emptyCells_;
};

}  // namespace noughts::ai::drop
