// Unicode, as far as names, codes and passwords need it. All text is UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace noughts::core {

/// Normalising takes time that grows with the square of a run of marks, so long text is refused before it.
inline constexpr std::size_t kLongestTypedBytes = 512;

[[nodiscard]] std::size_t codePoints(std::string_view text);

[[nodiscard]] bool isAsciiText(std::string_view text);

/// The text must not be empty.
void dropLastCodePoint(std::string& text);

/// In NFC, with outer white space trimmed, and with plain spaces and apostrophes for a keyboard's fancy ones.
[[nodiscard]] std::string tidied(std::string_view text);

/// In NFKC, so that the same keys give the same bytes on every device.
[[nodiscard]] std::string normalised(std::string_view text);

/// In NFKC and case-folded.
[[nodiscard]] std::string folded(std::string_view text);

/// folded(), without spaces and punctuation.
[[nodiscard]] std::string lettersAndDigits(std::string_view text);

/// With 0 to 9 for the digits of any script.
[[nodiscard]] std::string withPlainDigits(std::string_view text);

/// Without the fillers, joiners and selectors that take no room.
[[nodiscard]] std::string withoutInvisibles(std::string_view text);

/// Without accents, and with ASCII for Latin letters such as ø, ł and ı.
[[nodiscard]] std::string unaccented(std::string_view text);

/// Equal for texts that look alike, such as a Latin word and its copy in Cyrillic letters (Unicode's skeleton).
[[nodiscard]] std::string skeleton(std::string_view text);

/// One ASCII character for each character: itself, the letter that it looks like, or '?'. Marks are dropped.
[[nodiscard]] std::string asciiLookAlikes(std::string_view text);

/// Whether it has only letters, marks, digits, the joiners that scripts need, and the ASCII in `punctuation`.
[[nodiscard]] bool hasOnlyWordCharacters(std::string_view text, std::string_view punctuation);

[[nodiscard]] bool isOneIdeograph(std::string_view text);

/// Whether it is free of control characters and line breaks.
[[nodiscard]] bool isOneLine(std::string_view text);

/// Whether it is a control character, a line break or a change of direction.
[[nodiscard]] bool steersTerminal(char32_t character);

/// Whether it has a letter or digit that can be seen.
[[nodiscard]] bool hasLetterOrDigit(std::string_view text);

/// tidied(), if that is one line of at most so many characters, with a letter or digit.
[[nodiscard]] std::optional<std::string> tidyLine(std::string_view text, std::size_t mostCharacters);

/// With U+FFFD for all that could steer a terminal: controls, line breaks, changes of direction and broken UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace noughts::core
