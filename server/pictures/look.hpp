// The colours and the backdrop that all pictures share with the browser.
#pragma once

#include <vector>

#include "common/basics.hpp"
#include "server/pictures/canvas.hpp"

namespace noughts::pictures {

inline constexpr BySide<Rgb> kMarks{{0xf9, 0xd0, 0x70}, {0x7b, 0xa3, 0xde}};
inline constexpr Rgb kNight{0x1d, 0x21, 0x42};
inline constexpr Rgb kCell{0x2e, 0x34, 0x62};
inline constexpr Rgb kStrike{0xff, 0xfd, 0xf9};

/// At most 256 colours that stand well for all those of a picture.
using Palette = std::vector<Rgb>;

/// Adds `count` colours for the smooth edge between two.
void addEdge(Palette& palette, int count, Rgb from, Rgb to);

/// The 128 colours of a backdrop with empty cells.
[[nodiscard]] Palette backdropPalette();

/// The pixels to a cell at which a board of `extent` cells fits within `side` pixels.
[[nodiscard]] double pitchFor(Point extent, int side);

/// A dark board of so many pixels on the sky. The picture hugs it, unless `size` is larger.
[[nodiscard]] Canvas backdrop(Point board, Point size);

void drawCell(Canvas& canvas, Point centre, double pitch, Rgb colour = kCell);

}  // namespace noughts::pictures
