#include "server/pictures/look.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace noughts::pictures {

namespace {

// In pixels: the board's dark edge, and the sky round it.
constexpr double kRim = 10;
constexpr double kMargin = kRim + 18;

Rgb sky(double share) {
    constexpr std::array<Rgb, 3> kStops{{{0xdf, 0x9b, 0xd0}, {0x8f, 0xc2, 0xe1}, {0xa7, 0xe2, 0xaf}}};
    return share < 0.5 ? mix(kStops[0], kStops[1], 2 * share) : mix(kStops[1], kStops[2], (2 * share) - 1);
}

}  // namespace

void addEdge(Palette& palette, int count, Rgb from, Rgb to) {
    for (int step = 0; step < count; ++step) palette.push_back(mix(from, to, step / (count - 1.0)));
}

Palette backdropPalette() {
    Palette palette;
    for (const double share : {0.0, 0.5}) addEdge(palette, 48, sky(share), sky(share + 0.5));
    for (const double share : {0.0, 0.5, 1.0}) addEdge(palette, 8, kNight, sky(share));
    addEdge(palette, 8, kNight, kCell);
    return palette;
}

double pitchFor(Point extent, int side) {
    return std::floor((side - (2 * kMargin)) / std::max(extent.x, extent.y));
}

Canvas backdrop(Point board, Point size) {
    Canvas canvas(static_cast<int>(std::max(size.x, board.x + (2 * kMargin))),
                  static_cast<int>(std::max(size.y, board.y + (2 * kMargin))), sky);
    canvas.box({canvas.width() / 2.0, canvas.height() / 2.0}, {(board.x / 2) + kRim, (board.y / 2) + kRim}, 2 * kRim,
               kNight);
    return canvas;
}

void drawCell(Canvas& canvas, Point centre, double pitch, Rgb colour) {
    const double half = (pitch / 2) - std::max(1.0, std::round(pitch * 0.035));
    canvas.box(centre, {half, half}, pitch * 0.12, colour);
}

}  // namespace noughts::pictures
