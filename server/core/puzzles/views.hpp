// Puzzles as messages show them. These are pure, so the thread that answers queries may call them.
#pragma once

#include "server/core/puzzles/records.hpp"

namespace noughts::core {

/// Which puzzle a game is, if it is one.
[[nodiscard]] std::optional<proto::Puzzle> puzzleOf(const Setup& setup, const std::vector<Move>& moves);

/// A daily attempt counts for the day on which it began, if it is won before the next one ends. Empty for other games,
/// and for another attempt at a past day's puzzle.
[[nodiscard]] std::optional<Timestamp> countsUntil(const Setup& setup);

[[nodiscard]] proto::DailyRecord dailyRecordOf(const DailyRow& daily, Timestamp now);

}  // namespace noughts::core
