// What is stored of puzzles. An attempt is a game with one seat.
#pragma once

#include "server/core/games/records.hpp"

namespace noughts::core {

/// What is attached to such a game. Its layout and luck are its variant.
struct PuzzleSetup {
    int par = 0;
    std::optional<Day> day;  ///< Of a daily puzzle. The luck of any other is its seed.
    bool ranked = false;     ///< Whether it is its player's first attempt of that day.

    /// Until then, only its player may see it.
    [[nodiscard]] Timestamp secretUntil() const { return day ? *day + std::chrono::days(1) : Timestamp(); }
};

/// Null for a game that is no puzzle.
[[nodiscard]] inline const PuzzleSetup* puzzleIn(const Setup& setup) {
    return std::any_cast<PuzzleSetup>(&setup.attachment);
}

/// An account's record in the daily puzzle.
struct DailyRow {
    AccountId account{};
    Day tried;                 ///< The day of its latest attempt.
    std::optional<int> moves;  ///< Those of that day's first attempt, once it has won.
    Day solved;                ///< The last day of its streak.
    int streak = 0;
    int bestStreak = 0;
    int streakBefore = 0;  ///< The one that ended two days before `solved`, which a win after midnight can still join.
};

/// Puts a finished puzzle into an account's history.
struct PuzzlePlayedRow {
    AccountId account{};
    Timestamp endedAt;
    GameNumber game{};
    Timestamp secretUntil;
};

using PuzzleRecords = proto::List<DailyRow, PuzzlePlayedRow>;

}  // namespace noughts::core
