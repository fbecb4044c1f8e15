#include "common/games/nested/rules.hpp"

namespace noughts::rules {

namespace {

/// For every set of squares of a 3x3 board, those of them that lie in a whole line.
constexpr auto kInLine = [] {
    constexpr std::array<std::uint16_t, 8> kLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    std::array<std::uint16_t, 512> table{};
    for (unsigned squares = 0; squares < table.size(); ++squares) {
        for (const auto line : kLines) {
            if ((squares & line) == line) table[squares] |= line;
        }
    }
    return table;
}();

constexpr int boardOf(Cell cell) {
    return (cell.row / 3 * 3) + (cell.col / 3);
}

constexpr int squareOf(Cell cell) {
    return (cell.row % 3 * 3) + (cell.col % 3);
}

constexpr bool has(unsigned bits, int index) {
    return ((bits >> index) & 1U) != 0;
}

}  // namespace

std::optional<Side> Nested::at(Cell cell) const {
    for (const Side side : kSides) {
        if (has(marks_[side][boardOf(cell)], squareOf(cell))) return side;
    }
    return std::nullopt;
}

SmallBoard Nested::smallBoard(Cell place) const {
    const int board = squareOf(place);
    if (has(won_.x, board)) return SmallBoard::WonByX;
    if (has(won_.o, board)) return SmallBoard::WonByO;
    return has(drawn_, board) ? SmallBoard::Drawn : SmallBoard::Open;
}

bool Nested::isLegal(Cell cell) const {
    if (cell.row < 0 || cell.row >= rows() || cell.col < 0 || cell.col >= cols()) return false;
    return has(playable_, boardOf(cell)) && has(emptyIn(boardOf(cell)), squareOf(cell));
}

int Nested::legalCount() const {
    int count = 0;
    for (unsigned boards = playable_; boards != 0; boards &= boards - 1) {
        count += std::popcount(emptyIn(std::countr_zero(boards)));
    }
    return count;
}

void Nested::place(Cell cell) {
    const Side mover = turn();
    const int board = boardOf(cell);
    const auto square = static_cast<Bits>(1U << squareOf(cell));
    ++ply_;

    marks_[mover][board] |= square;
    const bool wins = kInLine[marks_[mover][board]] != 0;
    if (wins || emptyIn(board) == 0) {
        (wins ? won_[mover] : drawn_) |= static_cast<Bits>(1U << board);
        outcome_ = judge(mover);
    }

    const Bits open = outcome_ ? 0 : kAllNine & ~closed();
    playable_ = (open & square) != 0 ? square : open;
}

Nested::Bits Nested::countingFor(Side side) const {
    return scoring_ == NestedScoring::DrawnCountsForBoth ? won_[side] | drawn_ : won_[side];
}

std::optional<Outcome> Nested::judge(Side mover) const {
    // A drawn board can complete a line for both sides at once, and then the mover's counts.
    for (const Side side : {mover, other(mover)}) {
        if (kInLine[countingFor(side)] != 0) return Outcome{side, Reason::Line};
    }
    if (closed() != kAllNine) return std::nullopt;
    const int lead = std::popcount(won_.x) - std::popcount(won_.o);
    if (scoring_ == NestedScoring::MostBoardsBreaksTie && lead != 0) {
        return Outcome{lead > 0 ? Side::X : Side::O, Reason::Count};
    }
    return Outcome{std::nullopt, Reason::Full};
}

std::vector<Cell> Nested::winningLine() const {
    std::vector<Cell> line;
    if (!outcome_ || !outcome_->winner) return line;
    for (unsigned boards = kInLine[countingFor(*outcome_->winner)]; boards != 0; boards &= boards - 1) {
        const int board = std::countr_zero(boards);
        line.push_back({board / 3, board % 3});
    }
    return line;
}

}  // namespace noughts::rules
