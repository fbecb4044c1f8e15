// Whose turn each ply belongs to.
#pragma once

#include <algorithm>

#include "common/basics.hpp"

namespace noughts::rules {

/// The order of play in a game. A ply is one move, and a turn is the plies that a side plays in a row. Both are
/// counted from 0.
struct Turns {
    int seats = 2;       ///< With one seat, every turn is X's.
    int plies = 1;       ///< In each turn but the first.
    int firstPlies = 1;  ///< In the first turn, and no more than `plies`.

    [[nodiscard]] constexpr bool hasSeat(Side side) const { return static_cast<int>(side) < seats; }
    [[nodiscard]] constexpr int turnAt(int ply) const { return (ply + plies - firstPlies) / plies; }
    [[nodiscard]] constexpr int startOf(int turn) const { return std::max(0, ((turn - 1) * plies) + firstPlies); }
    [[nodiscard]] constexpr int lengthOf(int turn) const { return startOf(turn + 1) - startOf(turn); }
    [[nodiscard]] constexpr Side sideAt(int ply) const { return static_cast<Side>(turnAt(ply) % seats); }

    /// How many of the plies before `end` are this side's.
    [[nodiscard]] constexpr int movesBy(Side side, int end) const {
        int moves = 0;
        for (int ply = 0; ply < end; ++ply) moves += sideAt(ply) == side ? 1 : 0;
        return moves;
    }
};

}  // namespace noughts::rules
