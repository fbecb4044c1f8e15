// The line of play that a search expects.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common/games/grid/rules.hpp"

namespace noughts::ai::grid {

/// The most moves that a search reports after its own.
inline constexpr std::size_t kLongestContinuation = 40;

/// The moves that follow `move` in `grid`. `replyTo` is given each move that does not end the game, in order, and
/// returns the next one if it knows it.
template <class ReplyTo>
[[nodiscard]] std::vector<Cell> continuationAfter(rules::Grid grid, Cell move, ReplyTo replyTo) {
    std::vector<Cell> line;
    for (grid.place(move); !grid.outcome() && line.size() < kLongestContinuation; grid.place(move)) {
        const std::optional<Cell> reply = replyTo(move);
        if (!reply || !grid.isLegal(*reply)) break;
        move = line.emplace_back(*reply);
    }
    return line;
}

}  // namespace noughts::ai::grid
