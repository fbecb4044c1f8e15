// Moves and clocks as people type them.
#pragma once

#include <string>
#include <string_view>

#include "proto/games/game.hpp"

namespace noughts::cli {

/// The column's letter and the row's number, from a1 at the top left.
[[nodiscard]] std::string nameOf(Cell cell);

/// Reads `b2`, `B2`, `2b`, or the row and then the column from 1: `2 2`, `2,2`. Nothing if it is none of these.
[[nodiscard]] std::optional<Cell> parseCell(std::string_view text);

/// Why a move is not among the legal ones, as far as the position shows it. Nothing if it is legal.
[[nodiscard]] std::optional<std::string> objectionTo(Cell move, const proto::Position& position);

/// Reads minutes and seconds of increment, `3+2` or `5`; seconds, `90s+1`; or seconds for each move, `10/move`.
[[nodiscard]] Result<proto::TimeControl, std::string> parseTime(std::string_view text);

/// As parseTime reads it.
[[nodiscard]] std::string nameOf(const proto::TimeControl& time);

/// The character of a cell, or 0 if it is off the board.
[[nodiscard]] char markAt(const proto::Rows& rows, Cell cell);

[[nodiscard]] int heightOf(const proto::Rows& rows);

}  // namespace noughts::cli
