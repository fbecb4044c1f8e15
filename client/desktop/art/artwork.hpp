// The small drawings. Each fills a square box.
#pragma once

#include <string_view>
#include <vector>

#include "client/desktop/art/tables.hpp"
#include "client/desktop/ui/scene.hpp"

namespace noughts::desktop {

/// The layers of the drawing with this name, from the back. A drawing that only a later release has is `fallback`.
[[nodiscard]] std::vector<ArtLayer> layersOf(const std::string& name, std::string_view fallback = "");

void drawIcon(Scene& scene, Rect box, const std::string& name, Colour colour, Colour fill = {});
void drawBadge(Scene& scene, Rect box, const std::string& achievement, bool unlocked);
void drawPortrait(Scene& scene, Rect box, std::string_view level);
/// It draws itself from `since` on.
void drawLogo(Scene& scene, Rect box, Seconds since = kLongAgo);
/// A few seconds of falling paper over the whole scene.
void drawConfetti(Scene& scene, Seconds since);

}  // namespace noughts::desktop
