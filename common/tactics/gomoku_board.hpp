// Gomoku for the search of proofs. The attacker makes only fours and open threes, and the defender tries every move
// that could stop them. So a win that it finds is certain, but finding none proves nothing.
#pragma once

#include <cstdint>
#include <optional>

#include "common/games/grid/rules.hpp"
#include "common/tactics/cell_set.hpp"
#include "common/tactics/move_list.hpp"

namespace noughts::tactics {

/// A ProofBoard, whose moves are numbered as in a CellSet. A "five" is an empty cell on which a side would win.
class GomokuBoard {
public:
    static constexpr int kSide = 15;
    using Moves = MoveList<std::size_t{kSide} * kSide>;
    static constexpr std::uint64_t kNodes = 4;

    explicit GomokuBoard(const rules::Grid& grid);

    [[nodiscard]] std::uint64_t key() const { return key_; }
    [[nodiscard]] GomokuBoard after(unsigned move) const;
    [[nodiscard]] bool winsAtOnce() const { return !fives_[turn_].isEmpty(); }
    [[nodiscard]] Moves attacks(int moves) const;
    [[nodiscard]] std::optional<Moves> defences(int moves) const;

private:
    void put(Side side, int cell);

    /// The empty cells of each run of `length` cells along `step` that holds at least `marks` of the side's marks and
    /// none of the other's. With `open`, the cells before and after the run must be empty too.
    [[nodiscard]] CellSet gapsInRuns(Side side, int step, int length, int marks, bool open) const;

    /// The cells on which a side that has no five would get one.
    [[nodiscard]] CellSet foursOf(Side side) const;

    /// The fives that a mark on an empty cell would make.
    [[nodiscard]] CellSet fivesMadeBy(Side side, int cell) const;

    /// The block of the other side's five, or no move if it has several.
    [[nodiscard]] Moves blockOfFive() const;

    BySide<CellSet> marks_;
    BySide<CellSet> fives_;
    CellSet empty_;
    std::uint64_t key_ = 0;
    Side turn_;
};

}  // namespace noughts::tactics
