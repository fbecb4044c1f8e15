// How well the computer plays.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/words.hpp"

namespace noughts::ai {

/// The three levels of the rules, then the steps of the ladder from the lowest. The values are stored.
enum class Level : std::uint8_t { Easy, Medium, Hard, Step1, Step2, Step3, Step4, Step5, Step6, Step7, Step8 };

inline constexpr int kLadderSteps = 8;

/// What each level is called at the board, in the order of Level.
inline constexpr std::array<std::string_view, 3 + kLadderSteps> kLevelNames{
    translatable("Computer easy"), translatable("Computer medium"), translatable("Computer hard"),
    translatable("Sleepy Snail"),  translatable("Dizzy Duck"),      translatable("Hasty Hare"),
    translatable("Busy Beaver"),   translatable("Crafty Crow"),     translatable("Sly Fox"),
    translatable("Wise Owl"),      translatable("Great Dragon")};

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
