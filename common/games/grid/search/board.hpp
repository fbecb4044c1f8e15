// A grid as its search sees it: a set of lines that each side may still complete.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "common/games/grid/rules.hpp"

namespace noughts::ai::grid {

/// The cells of the largest grid. A cell is its number in row order.
inline constexpr int kMaxCells = rules::GridShape::kMaxSide * rules::GridShape::kMaxSide;

/// A set of a board's lines, by number.
class LineSet {
public:
    /// Adds the line if it is missing, and removes it otherwise.
    void toggle(unsigned line) {
        const unsigned index = line / 64;
        words_[index] ^= std::uint64_t{1} << (line % 64);
        used_ = (used_ & ~(1U << index)) | (static_cast<unsigned>(words_[index] != 0) << index);
    }

    /// Whether there is no line in it.
    [[nodiscard]] bool empty() const { return used_ == 0; }

    /// Calls `visit` with each line.
    template <class Visit>
    void forEach(Visit visit) const {
        for (unsigned used = used_; used != 0; used &= used - 1) {
            const int index = std::countr_zero(used);
            for (auto word = words_[index]; word != 0; word &= word - 1) visit((index * 64) + std::countr_zero(word));
        }
    }

private:
    std::array<std::uint64_t, 4 * kMaxCells / 64> words_{};
    unsigned used_ = 0;
};

/// A position that is changed in place. A line is any run of cells of the winning length, and it is open to a side
/// while the other has no mark in it.
class Board {
public:
    /// The start of a game.
    explicit Board(rules::GridShape shape);

    /// Becomes `grid`, which has the same shape.
    void load(const rules::Grid& grid);

    /// Marks an empty cell for the side to move.
    void place(int cell);

    /// Takes back the latest mark, which is on `cell`.
    void takeBack(int cell);

    /// The game that is played.
    [[nodiscard]] rules::GridShape shape() const { return shape_; }
    /// How many cells there are.
    [[nodiscard]] int cells() const { return shape_.rows * shape_.cols; }
    /// How many cells have no mark.
    [[nodiscard]] int emptyCells() const { return cells() - ply_; }
    /// A cell's row and column.
    [[nodiscard]] Cell cellAt(int cell) const { return {cell / shape_.cols, cell % shape_.cols}; }
    /// A cell's number.
    [[nodiscard]] int numberOf(Cell cell) const { return (cell.row * shape_.cols) + cell.col; }
    /// Whether a cell has no mark.
    [[nodiscard]] bool isEmpty(int cell) const { return heat_[cell] >= 0; }
    /// Who moves next.
    [[nodiscard]] Side turn() const { return turn_; }
    /// The marks that the side to move still has in this turn.
    [[nodiscard]] int marksLeft() const { return marksLeft_; }
    /// A hash of the marks.
    [[nodiscard]] std::uint64_t key() const { return key_; }

    /// How much the open lines through an empty cell matter to the two sides. At 0 a mark there changes nothing.
    [[nodiscard]] int heat(int cell) const { return heat_[cell]; }
    /// The worth of a side's open lines, which grows steeply with the marks in each.
    [[nodiscard]] int worth(Side side) const { return prospects_[side].worth; }
    /// Whether any line is open to a side.
    [[nodiscard]] bool canWin(Side side) const { return prospects_[side].openLines > 0; }
    /// The open lines that a side could complete in one turn.
    [[nodiscard]] const LineSet& threats(Side side) const { return prospects_[side].threats; }
    /// The open lines that one more mark would make threats.
    [[nodiscard]] const LineSet& nearThreats(Side side) const { return prospects_[side].nearThreats; }
    /// The marks that a side lacks in a line that is open to it.
    [[nodiscard]] int missing(Side side, int line) const { return shape_.lineLength - lines_[line].marks[side]; }

    /// Calls `visit` with each empty cell of a line.
    template <class Visit>
    void forEachEmpty(int line, Visit visit) const {
        const Line& run = lines_[line];
        for (int index = 0, cell = run.first; index < shape_.lineLength; ++index, cell += run.step) {
            if (isEmpty(cell)) visit(cell);
        }
    }

private:
    struct Line {
        std::uint16_t first = 0;
        std::uint16_t step = 0;
        BySide<std::uint8_t> marks;
    };

    struct Prospects {
        int worth = 0;
        int openLines = 0;
        LineSet threats;
        LineSet nearThreats;
    };

    [[nodiscard]] int firstLineOf(int cell) const { return cell * 4 * shape_.lineLength; }
    void addLines(Cell direction);
    void warm(const Line& line, int change);
    void toggleThreat(Prospects& prospects, int line, int marks) const;
    /// Adds a mark if `Sign` is 1, and removes it if -1.
    template <int Sign>
    void change(Side side, int cell);

    rules::GridShape shape_;
    std::vector<Line> lines_;
    /// The lines through each cell, with room for the same number at every cell.
    std::vector<std::uint16_t> linesThrough_;
    std::array<std::uint8_t, kMaxCells> lineCount_{};
    /// The worth of an open line, by the marks in it.
    std::array<int, rules::GridShape::kMaxSide + 1> lineWorth_{};

    std::array<int, kMaxCells> heat_{};
    BySide<std::array<bool, kMaxCells>> holds_;
    BySide<Prospects> prospects_;
    std::uint64_t key_ = 0;
    int ply_ = 0;
    int marksLeft_;
    Side turn_ = Side::X;
};

}  // namespace noughts::ai::grid
