// The best few ways to go on from a position.
#pragma once

#include <span>
#include <vector>

#include "common/ai/search.hpp"

namespace noughts::ai {

/// The mover's further marks after `line.best`, in a game with several a turn. Those that the line lacks are searched
/// for with a share of its nodes, and added to it.
[[nodiscard]] std::vector<Cell> finishTurn(Search& search, const rules::Position& position, Analysis& line);

/// A line for each of the budgets, or fewer if the moves run out, with the mover's best first. Each holds the mover's
/// whole turn, and no two begin with the same turn.
[[nodiscard]] std::vector<Analysis> bestLines(Search& search, const rules::Position& position,
                                              std::span<const Budget> budgets);

}  // namespace noughts::ai
