// The order in which moves are tried.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/games/grid/search/five/board.hpp"

namespace noughts::ai::five {

/// What a search adds to one side's priority of each cell.
using Bonuses = std::array<std::int16_t, kCells>;

/// Hands out every move that is not known to lose, the likeliest first. It does no work before that is needed.
class Moves {
public:
    /// A move, and how far its priority is below the highest.
    struct Next {
        int cell = kNoCell;
        int shortfall = 0;
    };

    /// `first` may be kNoCell. The other arguments must outlive the list.
    // NOLINTNEXTLINE(*-member-init): see ranks_.
    Moves(const Board& board, const Bonuses& bonuses, const CellSet& barred, int first)
        : board_(board), bonuses_(bonuses), barred_(barred), first_(first) {}

    /// The next move, if there is one. The board must be as it was when the list was made.
    std::optional<Next> take();

private:
    enum class Stage : std::uint8_t { First, Near, Far, Done };

    void add(const CellSet& cells);

    const Board& board_;
    const Bonuses& bonuses_;
    const CellSet& barred_;
    int first_;
    Stage stage_ = Stage::First;
    int highest_ = 0;
    /// The ranks before `taken_` have been handed out, and those from `likely_` on are lower than all before them.
    int taken_ = 0;
    int likely_ = 0;
    int size_ = 0;
    /// Priority and cell in one number each. Not cleared, as that would take longer than most nodes do.
    std::array<int, kCells> ranks_;
};

}  // namespace noughts::ai::five
