// Reading the boards that the server sends.
#pragma once

#include <string>
#include <vector>

#include "client/desktop/language/messages.hpp"
#include "client/sdk/board.hpp"

namespace noughts::desktop {

using Cells = std::vector<Cell>;

using sdk::rowCount;
using sdk::symbolAt;

[[nodiscard]] proto::Position emptyPosition(const proto::BoardShape& shape);
void put(proto::Rows& board, Cell cell, char symbol);
[[nodiscard]] Cells cellsOf(const proto::Rows& board);
[[nodiscard]] bool among(const Cells& cells, Cell cell);
/// Whether one of the moves marks this cell, or in the puzzle starts on it.
[[nodiscard]] bool among(const std::vector<Move>& moves, Cell cell);
[[nodiscard]] Cell smallBoardOf(Cell cell);
/// "row 1, column 3": the name of its control, which is not shown.
[[nodiscard]] std::string cellName(Cell cell);
/// Where these moves of a 9x9 game are: "the top left board", or "any open board".
[[nodiscard]] Words whereToPlay(const std::vector<Move>& legal);
/// The two ends of each straight run of at least `length` among the cells.
[[nodiscard]] std::vector<std::pair<Cell, Cell>> runsAmong(const Cells& cells, int length);
/// The small boards that a move would send the opponent to. Only a preview: the server decides.
[[nodiscard]] Cells destinationsOf(const proto::Position& position, Cell move);

}  // namespace noughts::desktop
