// Places and sizes, in units that grow with the window.
#pragma once

#include <algorithm>

namespace noughts::desktop {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Size {
    double w = 0;
    double h = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    /// The square of this side with its middle at `centre`.
    [[nodiscard]] static Rect around(Point centre, double side) {
        return {centre.x - side / 2, centre.y - side / 2, side, side};
    }

    [[nodiscard]] double right() const { return x + w; }
    [[nodiscard]] double bottom() const { return y + h; }
    [[nodiscard]] Point centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] bool empty() const { return w <= 0 || h <= 0; }
    [[nodiscard]] bool holds(Point at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
    [[nodiscard]] Rect inset(double by) const { return {x + by, y + by, w - 2 * by, h - 2 * by}; }
    [[nodiscard]] Rect moved(double across, double down) const { return {x + across, y + down, w, h}; }

    /// Larger or smaller about its middle.
    [[nodiscard]] Rect scaled(double by) const { return {x + w * (1 - by) / 2, y + h * (1 - by) / 2, w * by, h * by}; }

    /// What both cover.
    [[nodiscard]] Rect within(const Rect& outer) const {
        const double left = std::max(x, outer.x);
        const double top = std::max(y, outer.y);
        return {left, top, std::min(right(), outer.right()) - left, std::min(bottom(), outer.bottom()) - top};
    }

    /// The least that covers both.
    [[nodiscard]] Rect joined(const Rect& more) const {
        if (empty() || more.empty()) return empty() ? more : *this;
        const double left = std::min(x, more.x);
        const double top = std::min(y, more.y);
        return {left, top, std::max(right(), more.right()) - left, std::max(bottom(), more.bottom()) - top};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace noughts::desktop
