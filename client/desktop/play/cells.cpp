#include "client/desktop/play/cells.hpp"

#include <algorithm>

namespace noughts::desktop {

proto::Position emptyPosition(const proto::BoardShape& shape) {
    const auto empty = [](std::size_t rows, std::size_t cols) {
        return proto::Rows{std::string(rows * cols, '.'), cols};
    };
    proto::Position position{.board = empty(shape.rows, shape.cols)};
    if (shape.kind == proto::KindOfBoard::Nested) position.boards = empty(3, 3);
    return position;
}

void put(proto::Rows& board, Cell cell, char symbol) {
    if (symbolAt(board, cell) != sdk::kOffBoard) board.cells[cell.row * board.width + cell.col] = symbol;
}

Cells cellsOf(const proto::Rows& board) {
    Cells cells;
    for (int row = 0; row < rowCount(board); ++row) {
        for (int col = 0; std::cmp_less(col, board.width); ++col) cells.push_back({row, col});
    }
    return cells;
}

bool among(const Cells& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

bool among(const std::vector<Move>& moves, Cell cell) {
    return std::ranges::count(moves, cell, &Move::cell) > 0;
}

Cell smallBoardOf(Cell cell) {
    return {cell.row / 3, cell.col / 3};
}

std::string cellName(Cell cell) {
    return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.col + 1);
}

Words whereToPlay(const std::vector<Move>& legal) {
    const std::array places{tr("the top left board"),    tr("the top middle board"),    tr("the top right board"),
                            tr("the middle left board"), tr("the centre board"),        tr("the middle right board"),
                            tr("the bottom left board"), tr("the bottom middle board"), tr("the bottom right board")};
    const Cell first = legal.empty() ? Cell{} : smallBoardOf(legal.front().cell());
    const auto place = static_cast<std::size_t>(first.row) * 3 + first.col;
    const bool several =
        std::ranges::any_of(legal, [&](const Move& move) { return smallBoardOf(move.cell()) != first; });
    return several || legal.empty() || place >= places.size() ? tr("any open board") : places[place];
}

std::vector<std::pair<Cell, Cell>> runsAmong(const Cells& cells, int length) {
    std::vector<std::pair<Cell, Cell>> runs;
    for (const Cell way : {Cell{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
        for (const Cell start : cells) {
            const auto along = [&](int steps) {
                return Cell{start.row + way.row * steps, start.col + way.col * steps};
            };
            int count = 1;
            while (among(cells, along(count))) ++count;
            if (count >= length && !among(cells, along(-1))) runs.emplace_back(start, along(count - 1));
        }
    }
    return runs;
}

Cells destinationsOf(const proto::Position& position, Cell move) {
    if (!position.boards || !position.turn) return {};
    const Cell home = smallBoardOf(move);
    Cells held{move};
    bool full = true;
    for (const Cell cell : cellsOf(position.board)) {
        if (smallBoardOf(cell) != home || cell == move) continue;
        if (symbolAt(position.board, cell) == letter(*position.turn)) held.push_back(cell);
        full = full && symbolAt(position.board, cell) != '.';
    }
    const bool closesHome = full || !runsAmong(held, 3).empty();
    Cells open = cellsOf(*position.boards);
    std::erase_if(
        open, [&](Cell small) { return symbolAt(*position.boards, small) != '.' || (closesHome && small == home); });
    const Cell sentTo{move.row % 3, move.col % 3};
    return among(open, sentTo) ? Cells{sentTo} : open;
}

}  // namespace noughts::desktop
