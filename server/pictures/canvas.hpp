// Smooth shapes on a grid of pixels.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace noughts::pictures {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
};

/// `share` of the way from one colour to another.
[[nodiscard]] Rgb mix(Rgb from, Rgb to, double share);

struct Point {
    double x = 0;
    double y = 0;
};

/// Whole pixels, without the right and bottom edges.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] bool isEmpty() const { return right <= left || bottom <= top; }
};

class Canvas {
public:
    /// Filled from the top left corner to the bottom right by `gradient`, which is given 0 to 1.
    Canvas(int width, int height, Rgb (*gradient)(double));

    /// A rectangle with round corners. `half` is half of its width and height.
    void box(Point centre, Point half, double radius, Rgb colour, double opacity = 1);
    void line(Point from, Point to, double thickness, Rgb colour);
    void ring(Point centre, double radius, double thickness, Rgb colour);
    void ellipse(Point centre, Point half, Rgb colour);

    /// A convex shape. Its corners go clockwise, and are counted from `centre` in units of `size`, up to 1.
    void polygon(Point centre, double size, std::span<const Point> corners, Rgb colour);

    /// What has been drawn on since the last call; at first, everything.
    [[nodiscard]] Area takeChanged();

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::span<const Rgb> row(int y) const {
        return std::span(pixels_).subspan(static_cast<std::size_t>(y) * width_, width_);
    }

private:
    /// `distance` gives how far a point, counted from `centre`, lies outside the shape. `reach` bounds the shape.
    void fill(Point centre, Point reach, Rgb colour, double opacity, const auto& distance);

    int width_;
    int height_;
    std::vector<Rgb> pixels_;
    Area changed_;
};

}  // namespace noughts::pictures
