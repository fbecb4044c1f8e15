#include "common/tactics/gomoku_board.hpp"

#include <array>
#include <bit>

#include "common/invariant.hpp"
#include "common/scramble.hpp"

namespace noughts::tactics {

namespace {

/// From one cell of a line to the next: across, down, and along both diagonals.
constexpr std::array kGomokuSteps{1, 16, 17, 15};

}  // namespace

GomokuBoard::GomokuBoard(const rules::Grid& grid) : turn_(grid.turn()) {
    invariant(grid.rows() == kSide && grid.cols() == kSide, "the grid is that of Gomoku");
    for (int row = 0; row < kSide; ++row) {
        for (int col = 0; col < kSide; ++col) {
            const auto mark = grid.at({row, col});
            mark ? put(*mark, (16 * row) + col) : empty_.add((16 * row) + col);
        }
    }
    for (const Side side : kSides) {
        for (const int step : kGomokuSteps) fives_[side] = fives_[side] | gapsInRuns(side, step, 5, 4, false);
    }
}

void GomokuBoard::put(Side side, int cell) {
    marks_[side].add(cell);
    empty_.remove(cell);
    key_ ^= rules::scramble((2U * cell) + static_cast<unsigned>(side) + 1);
}

GomokuBoard GomokuBoard::after(unsigned move) const {
    const auto cell = static_cast<int>(move);
    GomokuBoard next = *this;
    next.fives_[turn_] = fives_[turn_] | fivesMadeBy(turn_, cell);
    next.fives_[other(turn_)].remove(cell);
    next.put(turn_, cell);
    next.turn_ = other(turn_);
    return next;
}

GomokuBoard::Moves GomokuBoard::attacks(int moves) const {
    Moves list;
    if (moves == 1) return list;
    if (!fives_[other(turn_)].isEmpty()) return blockOfFive();

    const CellSet fours = foursOf(turn_);
    std::array<CellSet, kGomokuSteps.size()> threes;
    CellSet threats = fours;
    for (std::size_t line = 0; moves > 2 && line < threes.size(); ++line) {
        threes[line] = gapsInRuns(turn_, kGomokuSteps[line], 4, 2, true);
        threats = threats | threes[line];
    }
    threats.forEach([&](int cell) {
        const int fives = fours.has(cell) ? fivesMadeBy(turn_, cell).size() : 0;
        int priority = fives > 1 ? 100 : 3 * fives;
        for (const CellSet& inLine : threes) priority += inLine.has(cell) ? 2 : 0;
        list.add(cell, priority);
    });
    return list;
}

std::optional<GomokuBoard::Moves> GomokuBoard::defences(int moves) const {
    const Side attacker = other(turn_);
    if (moves == 0 || winsAtOnce()) return std::nullopt;
    if (!fives_[attacker].isEmpty()) return blockOfFive();
    if (moves == 1) return std::nullopt;

    // A threat is a cell that would make two fives. Only a mark on that cell or on one of the two can stop it.
    bool isThreatened = false;
    CellSet blocks = empty_;
    foursOf(attacker).forEach([&](int cell) {
        CellSet stoppers = fivesMadeBy(attacker, cell);
        if (stoppers.size() < 2) return;
        stoppers.add(cell);
        blocks = blocks & stoppers;
        isThreatened = true;
    });
    if (!isThreatened) return std::nullopt;

    // A four must be answered, so it puts any threat off.
    const CellSet fours = foursOf(turn_);
    Moves list;
    (blocks | fours).forEach([&](int cell) {
        const int fives = fours.has(cell) ? fivesMadeBy(turn_, cell).size() : 0;
        list.add(cell, (fives > 1 ? 100 : fives) + (blocks.has(cell) ? 2 : 0));
    });
    return list;
}

GomokuBoard::Moves GomokuBoard::blockOfFive() const {
    Moves list;
    const CellSet& fives = fives_[other(turn_)];
    if (fives.size() == 1) fives.forEach([&](int cell) { list.add(cell, 0); });
    return list;
}

CellSet GomokuBoard::gapsInRuns(Side side, int step, int length, int marks, bool open) const {
    // The bit of its first cell stands for each run. moreThan[n] holds the runs that have more than n marks so far.
    CellSet own = marks_[side];
    CellSet usable = own | empty_;
    CellSet runs = usable;
    CellSet beyond = empty_ >> step;
    std::array<CellSet, 4> moreThan{own};
    for (int place = 1; place < length; ++place) {
        own = own >> step;
        usable = usable >> step;
        beyond = beyond >> step;
        runs = runs & usable;
        for (int count = marks - 1; count > 0; --count) moreThan[count] = moreThan[count] | (moreThan[count - 1] & own);
        moreThan[0] = moreThan[0] | own;
    }
    runs = runs & moreThan[marks - 1];
    if (open) runs = runs & beyond & (empty_ << step);
    if (runs.isEmpty()) return runs;
    for (int place = 1; place < length; ++place) runs = runs | (runs << step);
    return runs & empty_;
}

CellSet GomokuBoard::foursOf(Side side) const {
    CellSet fours;
    for (const int step : kGomokuSteps) fours = fours | gapsInRuns(side, step, 5, 3, false);
    return fours;
}

CellSet GomokuBoard::fivesMadeBy(Side side, int cell) const {
    CellSet fives;
    for (const int step : kGomokuSteps) {
        // A bit for each of the nine cells of the line, with the new mark in the middle.
        const int first = cell - (4 * step);
        unsigned own = 1U << 4;
        for (int place = 0; place < 9; ++place) own |= marks_[side].has(first + (place * step)) ? 1U << place : 0;
        for (int start = 0; start < 5; ++start) {
            const unsigned lacking = (0b11111U << start) & ~own;
            if (!std::has_single_bit(lacking)) continue;
            const int gap = first + (std::countr_zero(lacking) * step);
            if (empty_.has(gap)) fives.add(gap);
        }
    }
    return fives;
}

}  // namespace noughts::tactics
