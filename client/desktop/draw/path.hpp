#pragma once

#include <string_view>

#include <cairo.h>

namespace noughts::desktop {

/// Adds the data of an SVG path to Cairo's current path, up to its first mistake. Arcs are never tilted.
void tracePath(cairo_t* cairo, std::string_view data);

/// The length of Cairo's current path.
[[nodiscard]] double pathLength(cairo_t* cairo);

}  // namespace noughts::desktop
