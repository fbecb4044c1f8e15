// Puzzles: what they have that other games lack. A layout to be found, and the daily puzzle with its streak.
#pragma once

#include "proto/games/starting.hpp"
#include "server/core/games/games.hpp"
#include "server/core/puzzles/jobs.hpp"
#include "server/core/puzzles/records.hpp"

namespace noughts::core {

/// What puzzles announce. service/features.cpp says who hears it.
class PuzzleHooks {
public:
    /// The account's first attempt of that day has won.
    virtual void dailyPuzzleWon(const Account& account, Day day, int moves) = 0;

protected:
    ~PuzzleHooks() = default;
};

class Puzzles {
public:
    /// The daily puzzles follow from `secret`, so they outlast a restart and cannot be foreseen.
    Puzzles(Games& games, PuzzleHooks& hooks, const Digest& secret)
        : runtime_(games.runtime), games_(games), hooks_(hooks), secret_(secret), daily_(games.accounts.table.slots) {}

    void adopt(const Account& account, const DailyRow& daily) { daily_[account] = daily; }
    [[nodiscard]] const DailyRow& dailyOf(const Account& account) const { return daily_[account]; }

    /// Handles a game.create of the puzzle.
    [[nodiscard]] Response create(Call& call, const proto::GameCreate& request);

    /// If `last` was a puzzle, makes its rematch another attempt at it. Only a daily puzzle gets other launchers.
    void prepareRematch(const Setup& last, Setup& next);

    /// If the game is a puzzle that has ended with a result, puts it into its player's history and streak.
    void score(const Game& game);

    /// Announces the account's win of today or yesterday again, for a guest who has just signed up.
    void repeatLatestWin(const Account& account);

    /// Refuses others a look at a daily puzzle during its day.
    [[nodiscard]] Attempt<> checkMaySee(const Game& game) const;

    /// Refuses a hint for a daily puzzle during its day, and afterwards while it could help an attempt that still
    /// counts.
    [[nodiscard]] Attempt<> checkMayHint(const Game& game) const;

private:
    [[nodiscard]] std::uint32_t randomSeed();
    [[nodiscard]] Attempt<ai::missile::Generated> puzzleFor(Call& call, const proto::GameCreate& request);
    [[nodiscard]] bool stillCounts(const Game& game) const;
    /// True if it is the account's first of the day.
    bool countAttempt(const Account& account);
    void save(const Account& account);

    Runtime& runtime_;
    Games& games_;
    PuzzleHooks& hooks_;
    Digest secret_;
    PerAccount<DailyRow> daily_;
    std::optional<ai::missile::Generated> todays_;  ///< The daily puzzle that was last asked for.
};

}  // namespace noughts::core
