// How the steps of the ladders play: as people do, with a person's kinds of mistake.
#pragma once

#include <cstdint>
#include <optional>

#include "common/ai/budget.hpp"
#include "common/games/position.hpp"

namespace noughts::ai {

/// What makes one player weaker than another.
struct Habits {
    /// The percentage of the opponent's plainest lines that it does not see. See movesByAppeal().
    int oversight = 0;
    /// The percentage of turns in which it plays the first move that catches its eye, without looking ahead.
    int haste = 0;
    /// How many moves it considers in the other turns.
    int moves = 1;
    /// How far it looks ahead among those.
    std::uint64_t nodes = 0;
    /// It prefers a move that catches the eye to the best one, if that seems to cost at most so many percent of a win.
    int slack = 0;
};

/// The habits of a step from 1 to kLadderSteps. A game without a ladder gets those of the most similar game.
[[nodiscard]] Habits habitsOf(const rules::Variant& variant, int step);

/// The move of a player with these habits in an unfinished position. It remembers nothing, so the same arguments give
/// the same move. It searches at most three times, and all of that counts against `budget`.
[[nodiscard]] Cell chooseByHabit(const Habits& habits, const rules::Variant& variant, const rules::Position& position,
                                 std::optional<Cell> lastMove, std::uint64_t seed, const Budget& budget = {});

}  // namespace noughts::ai
