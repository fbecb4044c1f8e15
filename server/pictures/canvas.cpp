#include "server/pictures/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace noughts::pictures {

namespace {

double length(double x, double y) {
    return std::sqrt((x * x) + (y * y));
}

}  // namespace

Rgb mix(Rgb from, Rgb to, double share) {
    const auto between = [&](int one, int another) {
        return static_cast<std::uint8_t>(std::lround(one + ((another - one) * share)));
    };
    return {between(from.red, to.red), between(from.green, to.green), between(from.blue, to.blue)};
}

Canvas::Canvas(int width, int height, Rgb (*gradient)(double))
    : width_(width), height_(height), changed_{0, 0, width, height} {
    std::vector<Rgb> diagonals(static_cast<std::size_t>(width) + height);
    for (int index = 0; index < width + height; ++index) diagonals[index] = gradient(index / double(width + height));
    pixels_.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y)
        pixels_.insert(pixels_.end(), diagonals.begin() + y, diagonals.begin() + y + width);
}

void Canvas::fill(Point centre, Point reach, Rgb colour, double opacity, const auto& distance) {
    const auto edge = [](double place, int size) { return std::clamp(static_cast<int>(place), 0, size); };
    const Area area{edge(centre.x - reach.x - 1, width_), edge(centre.y - reach.y - 1, height_),
                    edge(centre.x + reach.x + 2, width_), edge(centre.y + reach.y + 2, height_)};
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const double cover = opacity * std::min(0.5 - distance(x + 0.5 - centre.x, y + 0.5 - centre.y), 1.0);
            Rgb& pixel = pixels_[(static_cast<std::size_t>(y) * width_) + x];
            if (cover > 0) pixel = cover < 1 ? mix(pixel, colour, cover) : colour;
        }
    }
    changed_ = changed_.isEmpty() ? area
                                  : Area{std::min(changed_.left, area.left), std::min(changed_.top, area.top),
                                         std::max(changed_.right, area.right), std::max(changed_.bottom, area.bottom)};
}

void Canvas::box(Point centre, Point half, double radius, Rgb colour, double opacity) {
    fill(centre, half, colour, opacity, [&](double x, double y) {
        return length(std::max(std::abs(x) - half.x + radius, 0.0), std::max(std::abs(y) - half.y + radius, 0.0)) -
               radius;
    });
}

void Canvas::line(Point from, Point to, double thickness, Rgb colour) {
    const Point half{(to.x - from.x) / 2, (to.y - from.y) / 2};
    const Point reach{std::abs(half.x) + (thickness / 2), std::abs(half.y) + (thickness / 2)};
    fill({from.x + half.x, from.y + half.y}, reach, colour, 1, [&](double x, double y) {
        const double along =
            std::clamp(((x * half.x) + (y * half.y)) / ((half.x * half.x) + (half.y * half.y)), -1.0, 1.0);
        return length(x - (along * half.x), y - (along * half.y)) - (thickness / 2);
    });
}

void Canvas::ring(Point centre, double radius, double thickness, Rgb colour) {
    const double outer = radius + (thickness / 2);
    fill(centre, {outer, outer}, colour, 1,
         [&](double x, double y) { return std::abs(length(x, y) - radius) - (thickness / 2); });
}

void Canvas::ellipse(Point centre, Point half, Rgb colour) {
    fill(centre, half, colour, 1,
         [&](double x, double y) { return (length(x / half.x, y / half.y) - 1) * std::min(half.x, half.y); });
}

void Canvas::polygon(Point centre, double size, std::span<const Point> corners, Rgb colour) {
    fill(centre, {size, size}, colour, 1, [&](double x, double y) {
        double outside = -size;
        Point from = corners.back();
        for (const Point to : corners) {
            const Point along{to.x - from.x, to.y - from.y};
            const double cross = ((x - (from.x * size)) * along.y) - ((y - (from.y * size)) * along.x);
            outside = std::max(outside, cross / length(along.x, along.y));
            from = to;
        }
        return outside;
    });
}

Area Canvas::takeChanged() {
    return std::exchange(changed_, {});
}

}  // namespace noughts::pictures
