// Moves and clocks as people type them.
#pragma once

#include <string>
#include <string_view>

#include "client/sdk/board.hpp"

namespace noughts::cli {

/// The column's letter and the row's number, from a1 at the top left.
[[nodiscard]] std::string nameOf(Cell cell);

/// Reads `b2`, `B2`, `2b`, or the row and then the column from 1: `2 2`, `2,2`. Nothing if it is none of these.
[[nodiscard]] std::optional<Cell> parseCell(std::string_view text);

/// Reads a cell, or with `gravity` also a column alone: `b` or `2`. Gives a legal move, or a sentence that says why
/// not.
[[nodiscard]] Result<Move, std::string> parseMark(std::string_view text, const proto::Position& position, bool gravity);

/// Reads minutes and seconds of increment, `3+2` or `5`; seconds, `90s+1`; seconds for each move, `10/move`; or a
/// strict limit, `100ms/move`.
[[nodiscard]] Result<proto::TimeControl, std::string> parseTime(std::string_view text);

/// As parseTime reads it.
[[nodiscard]] std::string nameOf(const proto::TimeControl& time);

}  // namespace noughts::cli
