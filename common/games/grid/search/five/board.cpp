#include "common/games/grid/search/five/board.hpp"

#include <bit>
#include <span>

#include "common/scramble.hpp"

namespace noughts::ai::five {

namespace {

/// A window is nine cells of a line, with two bits for each. These are the low bits.
constexpr unsigned kLowBits = 0b01'01'01'01'01'01'01'01'01;

constexpr unsigned bitsOf(Side side) {
    return side == Side::X ? 1 : 2;
}

/// The low bit of each empty cell in a window.
constexpr unsigned emptyIn(unsigned window) {
    return ~(window | (window >> 1)) & kLowBits;
}

/// A window without its middle cell.
constexpr std::uint16_t neighboursIn(unsigned window) {
    return static_cast<std::uint16_t>((window & 0xffU) | ((window >> 2) & 0xff00U));
}

/// The cell of a bit in the window around `middle`.
constexpr int cellOfBit(int bit, int middle, int direction) {
    return middle + (((bit / 2) - kReach) * kSteps[direction]);
}

/// Sums wrap around. That is harmless, as only complete sums are read, and training keeps those small.
void exchangeFeatures(Features& sum, const Features& from, const Features& to) {
    Features result;
    for (int feature = 0; feature < kFeatures; ++feature) {
        result.values[feature] =
            static_cast<std::int16_t>(sum.values[feature] - from.values[feature] + to.values[feature]);
    }
    sum = result;
}

}  // namespace

Board::Board(const rules::Grid& grid, const Evaluator& evaluator) : evaluator_(evaluator) {
    clear(grid.rows(), grid.cols());
    CellSet(empty_).forEach([&](int cell) {
        if (const auto side = grid.at(cellAt(cell))) mark(*side, cell, [](int) {});
    });
    turn_ = grid.turn();
    for (const Side side : kSides) state_.sides[side].latest = kNoCell;
}

void Board::clear(int rows, int cols) {
    lines_.fill(~std::uint64_t{0});
    emptyCells_ = rows * cols;
    for (int index = 0; index < emptyCells_; ++index) {
        const int cell = numberOf({index / cols, index % cols});
        empty_.add(cell);
        for (int direction = 0; direction < kDirections; ++direction) {
            const auto [line, place] = along(cell, direction);
            lines_[line] &= ~(std::uint64_t{3} << (2 * (place + kReach)));
        }
    }
    empty_.forEach([&](int cell) {
        Star star = 0;
        for (int direction = 0; direction < kDirections; ++direction) {
            star |= (tables_.ofNeighbours[neighboursIn(windowAt(cell, direction))] & 15U) << (4 * direction);
        }
        spots_[cell] = {{star, star}, {tables_.kindOf[star], tables_.kindOf[star]}};
    });
    for (int index = 0; index < 9; ++index) {
        state_.near.add(numberOf({(rows / 2) - 1 + (index / 3), (cols / 2) - 1 + (index % 3)}));
    }
}

inline Board::Along Board::along(int cell, int direction) {
    const auto [row, col] = cellAt(cell);
    if (direction == 0) return {row, col};
    if (direction == 1) return {kSide + col, row};
    return {direction == 2 ? (3 * kSide) + row - col : (4 * kSide) + row + col, row};
}

inline unsigned Board::windowAt(int cell, int direction) const {
    const auto [line, place] = along(cell, direction);
    return static_cast<unsigned>(lines_[line] >> (2 * place));
}

/// Adds a mark to the lines, or removes it.
inline void Board::toggle(Side side, int cell) {
#pragma GCC unroll 4
    for (int direction = 0; direction < kDirections; ++direction) {
        const auto [line, place] = along(cell, direction);
        lines_[line] ^= std::uint64_t{bitsOf(side)} << (2 * (place + kReach));
    }
}

inline void Board::recount(Side side, int cell, Threat from, Threat to) {
    if (from == to) return;
    Summary& summary = state_.sides[side];
    --summary.counts[static_cast<int>(from)];
    ++summary.counts[static_cast<int>(to)];
    if (to == Threat::None) {
        summary.threats.remove(cell);
    } else {
        summary.threats.add(cell);
    }
}

/// Calls `save` with each cell before its Spot changes. The marked cell keeps its Spot.
template <class Save>
void Board::mark(Side side, int cell, Save save) {
    toggle(side, cell);
    empty_.remove(cell);
    --emptyCells_;
    turn_ = other(side);
    state_.key ^= rules::scramble((4 * cell) + bitsOf(side));
    state_.near = state_.near | tables_.around[cell];
    state_.sides[side].latest = cell;

    // Copies, which the compiler can keep in registers.
    const PatternTables& tables = tables_;
    const Evaluator& evaluator = evaluator_;
    Features sumOfX = state_.sides.x.features;
    Features sumOfO = state_.sides.o.features;
    exchangeFeatures(sumOfX, evaluator.featuresOf(kind(Side::X, cell)), {});
    exchangeFeatures(sumOfO, evaluator.featuresOf(kind(Side::O, cell)), {});
    for (const Side each : kSides) recount(each, cell, threat(each, cell), Threat::None);

#pragma GCC unroll 4
    for (int direction = 0; direction < kDirections; ++direction) {
        const auto [number, place] = along(cell, direction);
        const std::uint64_t line = lines_[number];
        const int shift = 4 * direction;
        for (unsigned gaps = emptyIn(line >> (2 * place)); gaps != 0; gaps &= gaps - 1) {
            const int bit = std::countr_zero(gaps);
            const int neighbour = cellOfBit(bit, cell, direction);
            const unsigned patterns = tables.ofNeighbours[neighboursIn(line >> ((2 * (place - kReach)) + bit))];
            save(neighbour);
            const Spot old = spots_[neighbour];
            const auto starOfX = static_cast<Star>((old.star.x & ~(15U << shift)) | ((patterns & 15U) << shift));
            const auto starOfO = static_cast<Star>((old.star.o & ~(15U << shift)) | ((patterns >> 4) << shift));
            const Spot now{{starOfX, starOfO}, {tables.kindOf[starOfX], tables.kindOf[starOfO]}};
            spots_[neighbour] = now;
            exchangeFeatures(sumOfX, evaluator.featuresOf(old.kind.x), evaluator.featuresOf(now.kind.x));
            exchangeFeatures(sumOfO, evaluator.featuresOf(old.kind.o), evaluator.featuresOf(now.kind.o));
            recount(Side::X, neighbour, tables.threatOf[old.kind.x], tables.threatOf[now.kind.x]);
            recount(Side::O, neighbour, tables.threatOf[old.kind.o], tables.threatOf[now.kind.o]);
        }
    }
    state_.sides.x.features = sumOfX;
    state_.sides.o.features = sumOfO;
}

void Board::place(int cell) {
    mark(turn_, cell, [](int) {});
}

// NOLINTNEXTLINE(*-member-init): spots_ is read only as far as it has been written.
Board::Trial::Trial(Board& board, int cell) : board_(board), before_(board.state_), cell_(cell) {
    Saved* next = spots_.data();
    board.mark(board.turn_, cell,
               [&](int changed) { *next++ = {changed, std::bit_cast<decltype(Saved::spot)>(board.spots_[changed])}; });
    saved_ = static_cast<int>(next - spots_.data());
}

Board::Trial::~Trial() {
    Board& board = board_;
    for (const Saved& saved : std::span(spots_).first(saved_))
        board.spots_[saved.cell] = std::bit_cast<Spot>(saved.spot);
    board.state_ = before_;
    board.turn_ = other(board.turn_);
    board.toggle(board.turn_, cell_);
    board.empty_.add(cell_);
    ++board.emptyCells_;
}

int Board::liveCells() const {
    int live = 0;
    empty_.forEach([&](int cell) { live += star(Side::X, cell) != 0 || star(Side::O, cell) != 0 ? 1 : 0; });
    return live;
}

CellSet Board::cellsWith(Side side, Threat least, Threat most) const {
    CellSet cells;
    state_.sides[side].threats.forEach([&](int cell) {
        if (const Threat made = threat(side, cell); made >= least && made <= most) cells.add(cell);
    });
    return cells;
}

CellSet Board::completions(Side side, int cell, int direction) const {
    const unsigned window = windowAt(cell, direction) | (bitsOf(side) << (2 * kReach));
    const unsigned own = emptyIn(window ^ (kLowBits * bitsOf(side)));
    CellSet cells;
    for (int run = 0; run <= kReach; ++run) {
        const unsigned missing = ~own & (0b01'01'01'01'01U << (2 * run));
        if (std::has_single_bit(missing) && (missing & emptyIn(window)) != 0) {
            cells.add(cellOfBit(std::countr_zero(missing), cell, direction));
        }
    }
    return cells;
}

CellSet Board::neighboursWith(Side side, int cell, int direction, Pattern least) const {
    CellSet cells;
    for (unsigned gaps = emptyIn(windowAt(cell, direction)); gaps != 0; gaps &= gaps - 1) {
        const int neighbour = cellOfBit(std::countr_zero(gaps), cell, direction);
        if (patternOf(star(side, neighbour), direction) >= least) cells.add(neighbour);
    }
    return cells;
}

}  // namespace noughts::ai::five
