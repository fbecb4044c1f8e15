// A set of the cells of a Gomoku board.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace noughts::tactics {

/// The cells are numbered 16 * row + column. No set holds the sixteenth column, so no line wraps round an edge.
class CellSet {
public:
    /// False for a number that is off the board, also a negative one.
    [[nodiscard]] constexpr bool has(int cell) const {
        return cell >= 0 && cell < 256 && ((words_[cell / 64] >> (cell % 64)) & 1U) != 0;
    }

    constexpr void add(int cell) { words_[cell / 64] |= std::uint64_t{1} << (cell % 64); }
    constexpr void remove(int cell) { words_[cell / 64] &= ~(std::uint64_t{1} << (cell % 64)); }

    [[nodiscard]] constexpr bool isEmpty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

    [[nodiscard]] constexpr int size() const {
        int count = 0;
        forEach([&](int /*cell*/) { ++count; });
        return count;
    }

    template <class Visit>
    constexpr void forEach(Visit visit) const {
        for (int word = 0; word < 4; ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit((64 * word) + std::countr_zero(bits));
            }
        }
    }

    /// Each cell's number less `step`, which is from 1 to 63.
    [[nodiscard]] constexpr CellSet operator>>(int step) const {
        return each(
            [&](std::size_t at) { return (words_[at] >> step) | (at < 3 ? words_[at + 1] << (64 - step) : 0); });
    }

    /// Each cell's number plus `step`, which is from 1 to 63.
    [[nodiscard]] constexpr CellSet operator<<(int step) const {
        return each(
            [&](std::size_t at) { return (words_[at] << step) | (at > 0 ? words_[at - 1] >> (64 - step) : 0); });
    }

    [[nodiscard]] constexpr CellSet operator&(const CellSet& set) const {
        return each([&](std::size_t at) { return words_[at] & set.words_[at]; });
    }

    [[nodiscard]] constexpr CellSet operator|(const CellSet& set) const {
        return each([&](std::size_t at) { return words_[at] | set.words_[at]; });
    }

private:
    template <class Word>
    [[nodiscard]] static constexpr CellSet each(Word wordAt) {
        CellSet made;
        made.words_ = {wordAt(0), wordAt(1), wordAt(2), wordAt(3)};
        return made;
    }

    std::array<std::uint64_t, 4> words_{};
};

}  // namespace noughts::tactics
