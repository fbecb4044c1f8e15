// Cells by number, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/games/grid/rules.hpp"

namespace noughts::ai::five {

/// Cells are numbered in row order as if every grid were the largest one.
inline constexpr int kSide = rules::GridShape::kMaxSide;
inline constexpr int kCells = kSide * kSide;

/// Stands for a cell where there is none.
inline constexpr int kNoCell = kCells;

/// What the next cell of a line adds to the number: across, down, and along both diagonals.
inline constexpr std::array kSteps{1, kSide, kSide + 1, kSide - 1};
inline constexpr int kDirections = kSteps.size();

/// Two cells of a line of five are at most this many steps apart.
inline constexpr int kReach = 4;

/// A cell's number.
[[nodiscard]] constexpr int numberOf(Cell cell) {
    return (cell.row * kSide) + cell.col;
}

/// A cell's row and column.
[[nodiscard]] constexpr Cell cellAt(int cell) {
    return {cell / kSide, cell % kSide};
}

/// A set of cells, as one bit for each.
class CellSet {
public:
    /// The set that holds only this cell.
    [[nodiscard]] static CellSet of(int cell) {
        CellSet set;
        set.add(cell);
        return set;
    }

    /// Adds a cell, which may be there already.
    void add(unsigned cell) { words_[cell / 64] |= std::uint64_t{1} << (cell % 64); }
    /// Removes a cell, which need not be there.
    void remove(unsigned cell) { words_[cell / 64] &= ~(std::uint64_t{1} << (cell % 64)); }
    /// Whether a cell is in the set. kNoCell never is.
    [[nodiscard]] bool contains(unsigned cell) const { return ((words_[cell / 64] >> (cell % 64)) & 1U) != 0; }

    /// How many cells it has.
    [[nodiscard]] int size() const {
        int size = 0;
        for (const auto word : words_) size += std::popcount(word);
        return size;
    }

    /// The cell with the lowest number, or kNoCell.
    [[nodiscard]] int first() const {
        for (int index = 0; index < kWords; ++index) {
            if (words_[index] != 0) return (index * 64) + std::countr_zero(words_[index]);
        }
        return kNoCell;
    }

    /// Calls `visit` with each cell.
    template <class Visit>
    void forEach(Visit visit) const {
        for (int index = 0; index < kWords; ++index) {
            for (auto word = words_[index]; word != 0; word &= word - 1) visit((index * 64) + std::countr_zero(word));
        }
    }

    /// The cells that are in either set.
    [[nodiscard]] friend CellSet operator|(CellSet left, const CellSet& right) {
        for (int index = 0; index < kWords; ++index) left.words_[index] |= right.words_[index];
        return left;
    }

    /// The cells that are in both sets.
    [[nodiscard]] friend CellSet operator&(CellSet left, const CellSet& right) {
        for (int index = 0; index < kWords; ++index) left.words_[index] &= right.words_[index];
        return left;
    }

    /// The cells that are only in the first set.
    [[nodiscard]] friend CellSet operator-(CellSet left, const CellSet& right) {
        for (int index = 0; index < kWords; ++index) left.words_[index] &= ~right.words_[index];
        return left;
    }

    bool operator==(const CellSet&) const = default;

private:
    static constexpr int kWords = (kNoCell / 64) + 1;

    std::array<std::uint64_t, kWords> words_{};
};

}  // namespace noughts::ai::five
