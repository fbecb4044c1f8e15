// What keeps generated passwords, codes and names fit to hand to a child.
#pragma once

#include <string_view>

namespace noughts::core {

/// Whether text without vowels could still be read as a word: a digit or a Y stands for a vowel between two letters,
/// or it holds a rude abbreviation or number.
[[nodiscard]] bool mayReadAsWord(std::string_view code);

/// Whether the last word is a number that is used as a joke or a slogan.
[[nodiscard]] bool endsInRudeNumber(std::string_view name);

}  // namespace noughts::core
