// Reading the positions that the server sends.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "proto/games/variants.hpp"

namespace noughts::sdk {

/// The symbol of every cell that is not on the board.
inline constexpr char kOffBoard = ' ';

/// The height of a board.
[[nodiscard]] inline int rowCount(const proto::Rows& board) {
    return board.width == 0 ? 0 : static_cast<int>(board.cells.size() / board.width);
}

/// What stands on a cell, such as `x`, `o` or `.`.
[[nodiscard]] inline char symbolAt(const proto::Rows& board, Cell cell) {
    const bool inside =
        cell.row >= 0 && cell.row < rowCount(board) && cell.col >= 0 && std::cmp_less(cell.col, board.width);
    return inside ? board.cells[(cell.row * board.width) + cell.col] : kOffBoard;
}

/// On a board with gravity, where a mark in this column lands. Nothing if the column is full.
[[nodiscard]] inline std::optional<Cell> landingCell(const proto::Position& position, int col) {
    const auto found = std::ranges::find(position.legal, col, &Cell::col);
    return found == position.legal.end() ? std::nullopt : std::optional(found->cell());
}

/// How many marks the side to move at this ply still has in its turn.
[[nodiscard]] inline int marksLeft(const proto::BoardShape& shape, int ply) {
    if (ply < shape.firstMarks) return shape.firstMarks - ply;
    return shape.marks > 1 ? shape.marks - ((ply - std::max(0, shape.firstMarks)) % shape.marks) : 1;
}

/// The last move, and those before it in the same turn.
[[nodiscard]] inline std::span<const Move> latestTurn(const proto::BoardShape& shape, std::span<const Move> moves) {
    int start = std::max(0, static_cast<int>(moves.size()) - 1);
    while (start > 0 && marksLeft(shape, start - 1) > 1) --start;
    return moves.subspan(start);
}

}  // namespace noughts::sdk
