// K in a row on a rectangle: classic, gomoku and everything between.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/rules/basics.hpp"

namespace noughts::rules {

/// Which grid game is played.
struct GridShape {
    static constexpr int kMinSide = 3;
    static constexpr int kMaxSide = 20;

    std::uint8_t rows = 3;
    std::uint8_t cols = 3;
    std::uint8_t lineLength = 3;
    std::uint8_t marksPerTurn = 1;

    auto operator<=>(const GridShape&) const = default;
};

/// A position of a grid game. Each row is one word for each side.
class Grid {
public:
    explicit Grid(GridShape shape) : shape_(shape) {}

    [[nodiscard]] int rows() const { return shape_.rows; }
    [[nodiscard]] int cols() const { return shape_.cols; }
    [[nodiscard]] int ply() const { return ply_; }
    [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }

    /// Who moves next. Meaningless once the game is over.
    [[nodiscard]] Side turn() const { return turn_; }

    /// The mark on a cell of the board.
    [[nodiscard]] std::optional<Side> at(Cell cell) const {
        if (holds(Side::X, cell)) return Side::X;
        if (holds(Side::O, cell)) return Side::O;
        return std::nullopt;
    }

    [[nodiscard]] bool isLegal(Cell cell) const { return !outcome_ && contains(cell) && !at(cell); }
    [[nodiscard]] int legalCount() const { return outcome_ ? 0 : (rows() * cols()) - ply_; }

    template <class Visit>
    void forEachLegal(Visit visit) const {
        if (outcome_) return;
        const std::uint32_t wholeRow = (1U << shape_.cols) - 1;
        for (int row = 0; row < rows(); ++row) {
            for (auto empty = wholeRow & ~(marks_.x[row] | marks_.o[row]); empty != 0; empty &= empty - 1) {
                visit(Cell{row, std::countr_zero(empty)});
            }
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

    BySide<std::array<std::uint32_t, GridShape::kMaxSide>> marks_;
    GridShape shape_;
    std::uint16_t ply_ = 0;
    std::uint8_t marksThisTurn_ = 0;
    Side turn_ = Side::X;
    std::optional<Outcome> outcome_;
};

}  // namespace noughts::rules
