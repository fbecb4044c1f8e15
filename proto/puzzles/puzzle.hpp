// What games and profiles say about the puzzle, which is played with the requests of any game.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "proto/shared/board.hpp"

namespace noughts::proto {

/// The `variant` of the missile puzzle.
inline constexpr std::string_view kPuzzle = "missile";

inline constexpr Range kSeeds{0, std::numeric_limits<std::int32_t>::max()};

struct PuzzleDay {
    static constexpr std::string_view kAbout = "The day of a daily puzzle.";
    Timestamp endsAt;
    bool ranked = false;
    std::optional<Timestamp> countsUntil;

    static void fields(auto& self, auto& field) {
        field("ends_at", self.endsAt, "Until then, only its player sees the attempt.");
        field("ranked", self.ranked, "Whether this is the player's first attempt of that day.");
        field("counts_until", self.countsUntil, OmitEmpty{},
              "A win before then counts for that day, and until then there are no hints. Absent if the attempt began "
              "after the day.");
    }
};

struct Puzzle {
    static constexpr std::string_view kAbout = "Which puzzle a game is.";
    int par = 0;
    ai::Difficulty difficulty = ai::Difficulty::Easy;
    std::optional<int> seed;
    std::optional<PuzzleDay> daily;
    Rows start;
    std::vector<Cell> launchers;

    static void fields(auto& self, auto& field) {
        field("par", self.par, "The fewest moves that win wherever the launchers appear.");
        field("difficulty", self.difficulty);
        field("seed", self.seed, kSeeds, "It gives this puzzle again. Null for a daily one.");
        field("daily", self.daily);
        field("start", self.start, Pattern{"^[.#SCP]{6}$"}, "The board at ply 0.");
        field("launchers", self.launchers, "The launchers that have appeared so far.");
    }
};

struct DailyRecord {
    static constexpr std::string_view kAbout = "Someone's record in the daily puzzle.";
    int streak = 0;
    int bestStreak = 0;
    bool triedToday = false;
    bool solvedToday = false;

    static void fields(auto& self, auto& field) {
        field("streak", self.streak, "Days in a row on which they solved it, up to today or yesterday.");
        field("best_streak", self.bestStreak);
        field("tried_today", self.triedToday);
        field("solved_today", self.solvedToday);
    }
};

}  // namespace noughts::proto
