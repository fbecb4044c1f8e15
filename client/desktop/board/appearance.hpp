// Marks and cells, in the styles that achievements unlock: see client/web/src/board/themes.css.
#pragma once

#include <optional>
#include <string>

#include "client/desktop/ui/view.hpp"
#include "proto/accounts/preferences.hpp"

namespace noughts::desktop {

/// The ids of rewards, which are empty for the standard look, and the players' own marks.
struct Appearance {
    std::string board;
    std::string marks;
    BySide<std::optional<proto::Mark>> own;
};

struct BoardStyle {
    std::string_view id;
    Colour night, cell, lit, dot;
    Gradient frame;
    Colour patternInk;
    std::string_view pattern;  ///< On a square of 40.
};

[[nodiscard]] const BoardStyle& boardStyle(const Appearance& appearance);

/// Returns the box inside the frame.
Rect drawFrame(Scene& scene, Rect box, double pitch, const BoardStyle& style);
/// A lit cell has a dot.
void drawCell(Scene& scene, Rect box, const BoardStyle& style, bool lit);
/// It draws itself from `since` on.
void drawMark(Scene& scene, Rect box, Side side, const Appearance& appearance, Seconds since = kLongAgo,
              double opacity = 1);
/// A mark on a cell of its own.
View markTile(Side side, const Appearance& appearance, double size);

}  // namespace noughts::desktop
