// Games as image files.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/games/catalogue.hpp"

namespace noughts::pictures {

/// An animation with a frame for the empty board and one for each of these legal moves.
[[nodiscard]] std::string gifOf(const rules::Variant& variant, std::span<const Move> moves);

/// The board after these legal moves, at the 1200x630 that link previews ask for.
[[nodiscard]] std::string pngOf(const rules::Variant& variant, std::span<const Move> moves);

/// The legal moves of a puzzle, and the launchers that appeared.
struct Attempt {
    rules::Layout layout;
    std::vector<Move> moves;
    std::vector<Cell> launchers;
};

/// The same for a puzzle. The animation has frames for the missile too, and of a long attempt only the end.
[[nodiscard]] std::string gifOf(const Attempt& attempt);
[[nodiscard]] std::string pngOf(const Attempt& attempt);

}  // namespace noughts::pictures
