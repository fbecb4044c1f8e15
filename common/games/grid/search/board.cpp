#include "common/games/grid/search/board.hpp"

#include <algorithm>
#include <span>

#include "common/ai/random.hpp"
#include "common/invariant.hpp"

namespace noughts::ai::grid {

namespace {

/// The worth of an open line, by the marks that it lacks to be a threat.
constexpr std::array kWorthByDistance{200, 72, 18, 3, 1};

/// Taken off the heat of a marked cell, which keeps it below 0.
constexpr int kMarked = 1 << 24;

constexpr auto kKeys = [] {
    Random random(1);
    BySide<std::array<std::uint64_t, kMaxCells>> keys;
    for (const Side side : kSides) {
        for (auto& key : keys[side]) key = random.bits();
    }
    return keys;
}();

}  // namespace

Board::Board(rules::GridShape shape)
    : shape_(shape), linesThrough_(firstLineOf(cells())), marksLeft_(shape.firstTurnMarks) {
    invariant(!shape.gravity, "this search takes every empty cell for a legal move");
    for (int marks = 1; marks <= shape.lineLength; ++marks) {
        const int distance = std::max(0, shape.lineLength - shape.marksPerTurn - marks);
        lineWorth_[marks] = marks + (distance < std::ssize(kWorthByDistance) ? kWorthByDistance[distance] : 0);
    }
    lines_.reserve(static_cast<std::size_t>(cells()) * 4);
    for (const Cell direction : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) addLines(direction);
    prospects_.x.openLines = prospects_.o.openLines = static_cast<int>(lines_.size());
    for (int line = 0; line < std::ssize(lines_); ++line) {
        for (const Side side : kSides) toggleThreat(prospects_[side], line, 0);
    }
}

void Board::addLines(Cell direction) {
    const int length = shape_.lineLength;
    const int step = numberOf(direction);
    for (int row = 0; row + (direction.row * (length - 1)) < shape_.rows; ++row) {
        for (int col = 0; col < shape_.cols; ++col) {
            const int lastCol = col + (direction.col * (length - 1));
            if (lastCol < 0 || lastCol >= shape_.cols) continue;
            const int first = numberOf({row, col});
            for (int index = 0, cell = first; index < length; ++index, cell += step) {
                linesThrough_[firstLineOf(cell) + lineCount_[cell]++] = lines_.size();
                ++heat_[cell];
            }
            lines_.push_back({static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(step)});
        }
    }
}

void Board::load(const rules::Grid& grid) {
    for (int cell = 0; cell < cells(); ++cell) {
        const auto mark = grid.at(cellAt(cell));
        for (const Side side : kSides) {
            if (holds_[side][cell] && mark != side) change<-1>(side, cell);
        }
        if (mark && !holds_[*mark][cell]) change<1>(*mark, cell);
    }
    turn_ = grid.turn();
    marksLeft_ = grid.marksLeft();
}

void Board::place(int cell) {
    change<1>(turn_, cell);
    if (--marksLeft_ == 0) {
        marksLeft_ = shape_.marksPerTurn;
        turn_ = other(turn_);
    }
}

void Board::takeBack(int cell) {
    if (++marksLeft_ > shape_.marksPerTurn) {
        marksLeft_ = 1;
        turn_ = other(turn_);
    }
    change<-1>(turn_, cell);
}

inline void Board::warm(const Line& line, int change) {
    const int step = line.step;
    int* const heat = heat_.data();
    for (int cell = line.first, end = cell + (step * shape_.lineLength); cell != end; cell += step) {
        heat[cell] += change;
    }
}

inline void Board::toggleThreat(Prospects& prospects, int line, int marks) const {
    const int distance = shape_.lineLength - shape_.marksPerTurn - marks;
    if (distance <= 1) (distance == 1 ? prospects.nearThreats : prospects.threats).toggle(line);
}

template <int Sign>
void Board::change(Side side, int cell) {
    holds_[side][cell] = Sign > 0;
    heat_[cell] -= Sign * kMarked;
    key_ ^= kKeys[side][cell];
    ply_ += Sign;

    Prospects& mine = prospects_[side];
    Prospects& theirs = prospects_[other(side)];
    for (const int number : std::span(&linesThrough_[firstLineOf(cell)], lineCount_[cell])) {
        Line& line = lines_[number];
        // The marks in the line without this one.
        const int own = Sign > 0 ? line.marks[side]++ : --line.marks[side];
        const int others = line.marks[other(side)];
        if (others == 0) {
            const int gain = Sign * (lineWorth_[own + 1] - lineWorth_[own]);
            mine.worth += gain;
            warm(line, gain);
            toggleThreat(mine, number, own);
            toggleThreat(mine, number, own + 1);
        }
        if (own == 0) {
            theirs.openLines -= Sign;
            theirs.worth -= Sign * lineWorth_[others];
            if (others > 0) warm(line, -Sign * (lineWorth_[others] + 1));
            toggleThreat(theirs, number, others);
        }
    }
}

}  // namespace noughts::ai::grid
