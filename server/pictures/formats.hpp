// Canvases as the bytes of image files.
#pragma once

#include <memory>
#include <string>

#include "server/pictures/look.hpp"

namespace noughts::pictures {

/// A looping animation, each frame of which holds what has changed on the canvas.
class Gif {
public:
    Gif(Canvas& canvas, Palette palette);
    ~Gif();
    Gif(const Gif&) = delete;
    Gif& operator=(const Gif&) = delete;

    /// Something must have changed since the last one.
    void addFrame(int hundredths);
    [[nodiscard]] std::string finish();

private:
    class Encoder;
    std::unique_ptr<Encoder> encoder_;
};

/// A canvas from which no changes have been taken.
[[nodiscard]] std::string png(Canvas& canvas, Palette palette);

}  // namespace noughts::pictures
