// A puzzle as messages show it. These are pure, and also run on the browsing thread.
#pragma once

#include "server/core/records.hpp"

namespace noughts::core {

/// Which puzzle a game is, if it is one.
[[nodiscard]] std::optional<proto::Puzzle> puzzleOf(const Setup& setup, const std::vector<Move>& moves);

/// A daily attempt counts for the day on which it began, if it is won before the next one ends. Empty for other games,
/// and for another attempt at a past day's puzzle.
[[nodiscard]] std::optional<Timestamp> countsUntil(const Setup& setup);

}  // namespace noughts::core
