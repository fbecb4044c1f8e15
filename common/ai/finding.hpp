// What each kind of search answers.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "common/basics.hpp"

namespace noughts::ai {

/// A move, and what its player can expect of it.
struct Finding {
    Cell move;
    /// 1 is a win for the mover, 0.5 a draw, 0 a loss.
    double score = 0.5;
    /// Whether the score is the proven result of best play.
    bool certain = false;
    /// The moves that the search expects after `move`, as far as it knows them.
    std::vector<Cell> continuation;
};

/// Moves that a search must not choose. At least one legal move is not among them.
using Barred = std::span<const Cell>;

/// Whether a search must not choose this move.
[[nodiscard]] inline bool isAmong(Barred barred, Cell move) {
    return std::ranges::find(barred, move) != barred.end();
}

/// Turns X's score into that of `side`, and back.
[[nodiscard]] constexpr double scoreFor(Side side, double score) {
    return side == Side::X ? score : 1 - score;
}

}  // namespace noughts::ai
