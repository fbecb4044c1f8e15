#include "common/games/grid/search/drop/board.hpp"

#include <array>

namespace noughts::ai::drop {

namespace {

/// The bits from one cell of a line to the next: up, across, and along both diagonals.
constexpr std::array kLineSteps{1, kColumnBits, kColumnBits - 1, kColumnBits + 1};

/// When the other columns are full, the sides fill the last one in turn. X then gets its odd rows, counted from 1 at
/// the bottom, and O its even rows. So a threat on a side's own rows tends to win in the end.
constexpr BySide<Cells> kOwnRows{kBottomRow * 0b010101, kBottomRow * 0b101010};

constexpr Cells kMiddleColumn = Cells{0b111111} << (kShape.cols / 2 * kColumnBits);

constexpr int kInMiddleColumn = 25;
constexpr int kOneInLine = 6;
constexpr int kTwoInLine = 14;
constexpr int kThreat = 40;
constexpr int kThreatOnOwnRow = 160;
constexpr int kThreatOnThreat = 250;

/// The cells that lie higher in their column than one of `cells`.
constexpr Cells above(Cells cells) {
    Cells higher = 0;
    for (int row = 1; row < kShape.rows; ++row) higher = ((higher | cells) << 1) & kAllCells;
    return higher;
}

}  // namespace

Board::Board(const rules::Grid& grid) : emptyCells_((kShape.rows * kShape.cols) - grid.ply()) {
    for (int row = 0; row < kShape.rows; ++row) {
        for (int col = 0; col < kShape.cols; ++col) {
            if (const auto mark = grid.at({row, col})) marks_[*mark] |= bitOf({row, col});
        }
    }
    for (const Side side : kSides) threats_[side] = findThreats(side);
}

Board Board::after(Cells move) const {
    const Side mover = turn();
    Board next = *this;
    next.marks_[mover] |= move;
    next.threats_[mover] = next.findThreats(mover);
    next.threats_[other(mover)] &= ~move;
    --next.emptyCells_;
    return next;
}

Cells Board::safeMoves() const {
    const Cells danger = threats(other(turn()));
    const Cells blocks = danger & playable();
    if (blocks != 0 && !std::has_single_bit(blocks)) return 0;
    // A mark right below a threat makes it playable.
    return (blocks != 0 ? blocks : playable()) & ~(danger >> 1);
}

int Board::threatWorth(Side side) const {
    const Cells all = threats(side);
    // The game may well end at the other side's threat, before the column is filled any higher.
    const Cells reachable = all & ~above(threats(other(side)));
    // A playable threat is blocked at once, so its row does not matter.
    const Cells lasting = reachable & ~playable();
    return (kThreat * std::popcount(all)) + (kThreatOnOwnRow * std::popcount(lasting & kOwnRows[side])) +
           (kThreatOnThreat * std::popcount(reachable & (all >> 1)));
}

int Board::estimate() const {
    const auto worth = [&](Side side) {
        return threatWorth(side) + lineWorth(side) + (kInMiddleColumn * std::popcount(marks_[side] & kMiddleColumn));
    };
    return worth(turn()) - worth(other(turn()));
}

Cells Board::findThreats(Side side) const {
    const Cells own = marks_[side];
    Cells found = 0;
    for (const int step : kLineSteps) {
        const Cells twoBefore = (own << step) & (own << (2 * step));
        const Cells twoAfter = (own >> step) & (own >> (2 * step));
        found |= twoBefore & ((own << (3 * step)) | (own >> step));
        found |= twoAfter & ((own >> (3 * step)) | (own << step));
    }
    return found & kAllCells & ~taken();
}

/// The worth of the lines in which only this side has marks. The bit of its first cell stands for each line.
int Board::lineWorth(Side side) const {
    const Cells own = marks_[side];
    const Cells usable = kAllCells & ~marks_[other(side)];
    int worth = 0;
    for (const int step : kLineSteps) {
        Cells open = kAllCells;
        Cells withOne = 0;
        Cells withTwo = 0;
        for (int index = 0; index < kShape.lineLength; ++index) {
            open &= usable >> (index * step);
            withTwo |= withOne & (own >> (index * step));
            withOne |= own >> (index * step);
        }
        worth += (kOneInLine * std::popcount(open & withOne)) + (kTwoInLine * std::popcount(open & withTwo));
    }
    return worth;
}

}  // namespace noughts::ai::drop
