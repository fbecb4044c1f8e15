// Paints scenes into pixels, with Cairo.
#pragma once

#include <cstdint>
#include <vector>

#include "client/desktop/ui/scene.hpp"

namespace noughts::desktop {

/// Rows of premultiplied 0xAARRGGBB, with nothing between them.
class Canvas {
public:
    /// Without a sky, what no figure covers is transparent.
    Canvas(int width, int height, bool sky = true);

    /// Paints what differs from the last scene, and returns those pixels' box. The scene's size fills the canvas.
    Rect paint(const Scene& scene);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::uint32_t* pixels() { return pixels_.data(); }

private:
    int width_;
    int height_;
    bool hasSky_;
    std::vector<std::uint32_t> pixels_;
    std::vector<std::uint32_t> background_;
    std::vector<Item> painted_;
    bool dark_ = false;
    std::string language_;
};

}  // namespace noughts::desktop
