// The words in a cell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noughts::lists {

using Words = std::vector<std::string>;

/// Case-folded runs of letters or of digits. A capital after a small letter starts another, as in `givenName`.
[[nodiscard]] Words wordsOf(std::string_view text);

/// Whether `word` is one of those in `list`, which has a space before and after each.
[[nodiscard]] bool isAmong(std::string_view word, std::string_view list);

[[nodiscard]] bool isNumber(std::string_view word);
[[nodiscard]] bool hasLetters(std::string_view cell);
[[nodiscard]] bool hasSeveralWords(std::string_view cell);
[[nodiscard]] bool isMailAddress(std::string_view cell);

/// Whether it could be a person's name or a part of one, unlike a number, a date, a tick or a sentence.
[[nodiscard]] bool looksLikeName(std::string_view cell);

/// Whether it starts with a capital, and its last word has none, as in "Out of" but not in "Ali al-Amin".
[[nodiscard]] bool endsInSmallWord(std::string_view text);

/// Whether it has small letters and no capital. Scripts without capitals have neither.
[[nodiscard]] bool isInSmallLetters(std::string_view text);

/// Its start, fit for a message.
[[nodiscard]] std::string excerpt(std::string_view cell);

}  // namespace noughts::lists
