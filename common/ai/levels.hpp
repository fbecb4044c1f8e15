// How well the computer plays.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace noughts::ai {

/// The three levels of the rules, then the steps of the ladder from the lowest. The values are stored.
enum class Level : std::uint8_t { Easy, Medium, Hard, Step1, Step2, Step3, Step4, Step5, Step6, Step7, Step8 };

inline constexpr int kLadderSteps = 8;

/// What each level is called at the board, in the order of Level.
inline constexpr std::array<std::string_view, 3 + kLadderSteps> kLevelNames{
    "Computer easy", "Computer medium", "Computer hard", "Sleepy Snail", "Dizzy Duck",  "Hasty Hare",
    "Busy Beaver",   "Crafty Crow",     "Sly Fox",       "Wise Owl",     "Great Dragon"};

/// What a level is called at the board.
[[nodiscard]] constexpr std::string_view playerName(Level level) {
    return kLevelNames[static_cast<std::size_t>(level)];
}

/// The level of a step of the ladder, from 1 to kLadderSteps.
[[nodiscard]] constexpr Level ladderLevel(int step) {
    return static_cast<Level>(static_cast<int>(Level::Hard) + step);
}

/// The step of the ladder that a level is, if it is one.
[[nodiscard]] constexpr std::optional<int> ladderStep(Level level) {
    if (level <= Level::Hard) return std::nullopt;
    return static_cast<int>(level) - static_cast<int>(Level::Hard);
}

/// How hard a puzzle is, by its par.
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

}  // namespace noughts::ai
