// The words of generated names and passwords: one file of assets/words/ for each language.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace noughts::core {

/// Each language has this many, so that an account's id gives the same number in all of them.
inline constexpr std::size_t kGuestAnimals = 32;

/// No name has its number yet.
struct WordList {
    std::string_view language;
    std::vector<std::string> guestNames;
    std::vector<std::string> pupilNames;
    std::vector<std::string> passwordWords;  ///< In small ASCII letters, and harmless in any order.
};

[[nodiscard]] std::span<const WordList> wordLists();

/// The list for this tag, or for a shorter or likelier form of it: `es` for es-MX, and `zh-Hans` for zh-CN. Else null.
[[nodiscard]] const WordList* findWordList(std::string_view language);

[[nodiscard]] const WordList& englishWords();

/// findWordList(), or else the English list.
[[nodiscard]] const WordList& wordsIn(std::string_view language);

}  // namespace noughts::core
