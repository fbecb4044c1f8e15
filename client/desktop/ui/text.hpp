// Text, and how much room it takes. draw/text.cpp measures it, and needs no window for that.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/language/words.hpp"
#include "client/desktop/ui/colours.hpp"
#include "client/desktop/ui/geometry.hpp"

namespace noughts::desktop {

/// Plain text. It is never read as markup.
struct Text {
    Words words;
    double size = 18;
    bool bold = false;
    Colour colour = kText;
    bool centred = false;
    bool oneLine = false;  ///< A name is cut short with an ellipsis. Other text shrinks, and only then wraps.
    bool typed = false;    ///< It is being edited, and runs in the direction of its own first letter.

    bool operator==(const Text&) const = default;
};

/// A width at which no text wraps.
inline constexpr double kUnbounded = 100'000;

[[nodiscard]] Size measure(const Text& text, double width = kUnbounded);

/// Whether a reader would miss some of it at this width, or find a word broken in two. A long name does not count.
[[nodiscard]] bool isCutOff(const Text& text, double width);

/// How far from the left the caret stands before this byte of an unwrapped text.
[[nodiscard]] double caretX(const Text& text, std::size_t offset);

/// The offsets between the characters that a reader sees, from 0 to the length. A letter and its accents are one.
[[nodiscard]] std::vector<std::size_t> caretStops(const std::string& words);

/// The text, with U+FFFD for whatever is no UTF-8.
[[nodiscard]] std::string validUtf8(std::string_view bytes);

}  // namespace noughts::desktop
