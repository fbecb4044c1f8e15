// K in a row on a rectangle.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/basics.hpp"

namespace noughts::rules {

/// Which grid game is played.
struct GridShape {
    static constexpr int kMinSide = 3;
    static constexpr int kMaxSide = 20;

    std::uint8_t rows = 3;
    std::uint8_t cols = 3;
    std::uint8_t lineLength = 3;
    std::uint8_t marksPerTurn = 1;
    std::uint8_t firstTurnMarks = marksPerTurn;  ///< From 1 to `marksPerTurn`.
    bool gravity = false;                        ///< A mark must go on the lowest empty cell of its column.

    /// Whether players can make it up from its four numbers alone.
    [[nodiscard]] constexpr bool isCustom() const { return !gravity && firstTurnMarks == marksPerTurn; }

    auto operator<=>(const GridShape&) const = default;
};

/// A position of a grid game. Each row is one word for each side.
class Grid {
public:
    explicit Grid(GridShape shape) : shape_(shape), marksLeft_(shape.firstTurnMarks) {}

    [[nodiscard]] int rows() const { return shape_.rows; }
    [[nodiscard]] int cols() const { return shape_.cols; }
    [[nodiscard]] int ply() const { return ply_; }
    [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }

    /// Who moves next. Meaningless once the game is over.
    [[nodiscard]] Side turn() const { return turn_; }

    /// The marks that the side to move still has in this turn.
    [[nodiscard]] int marksLeft() const { return marksLeft_; }

    /// The mark on a cell of the board.
    [[nodiscard]] std::optional<Side> at(Cell cell) const {
        if (holds(Side::X, cell)) return Side::X;
        if (holds(Side::O, cell)) return Side::O;
        return std::nullopt;
    }

    [[nodiscard]] bool isLegal(Cell cell) const {
        return !outcome_ && contains(cell) && ((playableIn(cell.row) >> cell.col) & 1U) != 0;
    }

    [[nodiscard]] int legalCount() const {
        if (outcome_) return 0;
        return shape_.gravity ? std::popcount(emptyIn(0)) : (rows() * cols()) - ply_;
    }

    template <class Visit>
    void forEachLegal(Visit visit) const {
        if (outcome_) return;
        for (int row = 0; row < rows(); ++row) {
            for (auto cells = playableIn(row); cells != 0; cells &= cells - 1)
                visit(Cell{row, std::countr_zero(cells)});
        }
    }

    /// Plays a move that is known to be legal.
    void place(Cell cell);

    /// Every cell of the winner's lines, in row order.
    [[nodiscard]] std::vector<Cell> winningLine() const;

private:
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols();
    }
    [[nodiscard]] bool holds(Side side, Cell cell) const { return ((marks_[side][cell.row] >> cell.col) & 1U) != 0; }
    [[nodiscard]] bool isInLine(Side side, Cell cell) const;

    /// A bit for each empty cell of a row.
    [[nodiscard]] std::uint32_t emptyIn(int row) const {
        return ((1U << cols()) - 1) & ~(marks_.x[row] | marks_.o[row]);
    }

    /// A bit for each cell of a row that can be marked.
    [[nodiscard]] std::uint32_t playableIn(int row) const {
        return shape_.gravity && row + 1 < rows() ? emptyIn(row) & ~emptyIn(row + 1) : emptyIn(row);
    }

    BySide<std::array<std::uint32_t, GridShape::kMaxSide>> marks_;
    GridShape shape_;
    std::uint16_t ply_ = 0;
    std::uint8_t marksLeft_;
    Side turn_ = Side::X;
    std::optional<Outcome> outcome_;
};

}  // namespace noughts::rules
