// What a grid position is worth to the side to move.
#pragma once

#include <algorithm>
#include <cmath>

#include "common/games/grid/search/board.hpp"

namespace noughts::ai::grid {

/// A win is worth this, and one more for each cell that is then still empty.
inline constexpr int kWin = 30'000;

/// A win against the likeliest defences, with the others not tried.
inline constexpr int kLikelyWin = 20'000;

/// Beyond every value.
inline constexpr int kInfinity = kWin + kMaxCells + 1;

/// The value of a win that takes so many more plies.
[[nodiscard]] inline int winIn(const Board& board, int plies) {
    return kWin + std::max(0, board.emptyCells() - plies);
}

/// A guess from the open lines. Those of the side to move count for more, as it extends them first.
[[nodiscard]] inline int estimate(const Board& board) {
    const Side mover = board.turn();
    const int lead = (board.worth(mover) * 3 / 2) - board.worth(other(mover));
    return std::clamp(lead, board.canWin(other(mover)) ? 1 - kLikelyWin : 0, board.canWin(mover) ? kLikelyWin - 1 : 0);
}

/// A value as an expected score, which is 0 or 1 only for a proven result.
[[nodiscard]] inline double expectation(int value) {
    if (std::abs(value) >= kWin) return value > 0 ? 1 : 0;
    constexpr double kClearLead = 500;
    const double lead = value / kClearLead;
    return 0.5 + (0.48 * lead / std::sqrt(1 + (lead * lead)));
}

}  // namespace noughts::ai::grid
