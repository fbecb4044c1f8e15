// Games as image files.
#pragma once

#include <span>
#include <string>

#include "common/rules/variant.hpp"

namespace noughts::pictures {

/// An animation with a frame for the empty board and one for each of these legal moves.
[[nodiscard]] std::string gifOf(const rules::Variant& variant, std::span<const Cell> moves);

/// The board after these legal moves, at the 1200x630 that link previews ask for.
[[nodiscard]] std::string pngOf(const rules::Variant& variant, std::span<const Cell> moves);

}  // namespace noughts::pictures
