#include "common/games/grid/rules.hpp"

#include <algorithm>

namespace noughts::rules {

namespace {

constexpr std::array kDirections{Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}};

}  // namespace

void Grid::place(Cell cell) {
    marks_[turn_][cell.row] |= 1U << cell.col;
    ++ply_;
    if (isInLine(turn_, cell)) {
        outcome_ = Outcome{turn_, Reason::Line};
    } else if (ply_ == rows() * cols()) {
        outcome_ = Outcome{std::nullopt, Reason::Full};
    }
    if (--marksLeft_ == 0) {
        marksLeft_ = shape_.marksPerTurn;
        turn_ = other(turn_);
    }
}

bool Grid::isInLine(Side side, Cell cell) const {
    const auto runFrom = [&](int down, int right) {
        int length = 0;
        for (Cell next{cell.row + down, cell.col + right}; contains(next) && holds(side, next);
             next = {next.row + down, next.col + right}) {
            ++length;
        }
        return length;
    };
    return std::ranges::any_of(kDirections, [&](Cell step) {
        return 1 + runFrom(step.row, step.col) + runFrom(-step.row, -step.col) >= shape_.lineLength;
    });
}

std::vector<Cell> Grid::winningLine() const {
    std::vector<Cell> line;
    if (!outcome_ || !outcome_->winner) return line;
    const Side winner = *outcome_->winner;
    for (int row = 0; row < rows(); ++row) {
        for (int col = 0; col < cols(); ++col) {
            if (holds(winner, {row, col}) && isInLine(winner, {row, col})) line.push_back({row, col});
        }
    }
    return line;
}

}  // namespace noughts::rules
