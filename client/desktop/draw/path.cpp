#include "client/desktop/draw/path.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include "client/desktop/ui/geometry.hpp"

namespace noughts::desktop {

namespace {

constexpr std::string_view kCommands = "zhvmltsqca";
constexpr std::array kNumbersTaken{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};

using Numbers = std::array<double, 7>;

void skipSeparators(std::string_view& data) {
    data.remove_prefix(std::min(data.size(), data.find_first_not_of(" ,\n")));
}

bool readNumbers(std::string_view& data, int count, Numbers& numbers) {
    for (int i = 0; i < count; ++i) {
        skipSeparators(data);
        const auto [end, error] = std::from_chars(data.data(), data.data() + data.size(), numbers[i]);
        if (error != std::errc()) return false;
        data.remove_prefix(end - data.data());
    }
    return true;
}

/// Works where the ellipse is the unit circle, whose centre lies on the chord's perpendicular.
void traceArc(cairo_t* cairo, Point from, Point to, Size radii, bool large, bool clockwise) {
    if (radii.w <= 0 || radii.h <= 0 || from == to) return cairo_line_to(cairo, to.x, to.y);
    const double stretch = std::max(1.0, std::hypot((to.x - from.x) / radii.w, (to.y - from.y) / radii.h) / 2);
    radii = {radii.w * stretch, radii.h * stretch};
    const Point half{(to.x - from.x) / radii.w / 2, (to.y - from.y) / radii.h / 2};
    const double off =
        std::sqrt(std::max(0.0, 1 / (half.x * half.x + half.y * half.y) - 1)) * (large == clockwise ? -1 : 1);
    const Point centre{-half.y * off, half.x * off};
    cairo_save(cairo);
    cairo_translate(cairo, (from.x + to.x) / 2, (from.y + to.y) / 2);
    cairo_scale(cairo, radii.w, radii.h);
    (clockwise ? cairo_arc : cairo_arc_negative)(cairo, centre.x, centre.y, 1,
                                                 std::atan2(-half.y - centre.y, -half.x - centre.x),
                                                 std::atan2(half.y - centre.y, half.x - centre.x));
    cairo_restore(cairo);
}

/// Traces one command, and returns the control point that a smooth curve after it mirrors.
Point traceCommand(cairo_t* cairo, char command, const Numbers& n, Point lastControl) {
    Point at;
    cairo_get_current_point(cairo, &at.x, &at.y);
    const Point origin = std::islower(command) != 0 ? at : Point{};
    const auto point = [&](int i) { return Point{origin.x + n[i], origin.y + n[i + 1]}; };
    const Point mirrored{2 * at.x - lastControl.x, 2 * at.y - lastControl.y};
    const auto cubic = [&](Point a, Point b, Point to) {
        cairo_curve_to(cairo, a.x, a.y, b.x, b.y, to.x, to.y);
        return b;
    };
    const auto quadratic = [&](Point c, Point to) {
        cubic({(at.x + 2 * c.x) / 3, (at.y + 2 * c.y) / 3}, {(to.x + 2 * c.x) / 3, (to.y + 2 * c.y) / 3}, to);
        return c;
    };
    switch (std::tolower(command)) {
        case 'c':
            return cubic(point(0), point(2), point(4));
        case 's':
            return cubic(mirrored, point(0), point(2));
        case 'q':
            return quadratic(point(0), point(2));
        case 't':
            return quadratic(mirrored, point(0));
        case 'm':
            cairo_move_to(cairo, point(0).x, point(0).y);
            break;
        case 'l':
            cairo_line_to(cairo, point(0).x, point(0).y);
            break;
        case 'h':
            cairo_line_to(cairo, origin.x + n[0], at.y);
            break;
        case 'v':
            cairo_line_to(cairo, at.x, origin.y + n[0]);
            break;
        case 'a':
            traceArc(cairo, at, point(5), {n[0], n[1]}, n[3] != 0, n[4] != 0);
            break;
        default:
            cairo_close_path(cairo);
    }
    cairo_get_current_point(cairo, &at.x, &at.y);
    return at;
}

}  // namespace

void tracePath(cairo_t* cairo, std::string_view data) {
    char command = 0;
    Point lastControl;
    for (skipSeparators(data); !data.empty(); skipSeparators(data)) {
        if (std::isalpha(data.front()) != 0) {
            command = data.front();
            data.remove_prefix(1);
        } else if (command == 'm' || command == 'M') {
            command = command == 'm' ? 'l' : 'L';
        } else if (command == 'z' || command == 'Z') {
            return;
        }
        const std::size_t kind = kCommands.find(static_cast<char>(std::tolower(command)));
        Numbers numbers{};
        if (kind == std::string_view::npos || !readNumbers(data, kNumbersTaken[kind], numbers)) return;
        lastControl = traceCommand(cairo, command, numbers, lastControl);
    }
}

double pathLength(cairo_t* cairo) {
    cairo_path_t* flat = cairo_copy_path_flat(cairo);
    double length = 0;
    Point last;
    for (int i = 0; i < flat->num_data; i += flat->data[i].header.length) {
        const auto kind = flat->data[i].header.type;
        if (kind == CAIRO_PATH_CLOSE_PATH) continue;
        const Point next{flat->data[i + 1].point.x, flat->data[i + 1].point.y};
        if (kind == CAIRO_PATH_LINE_TO) length += std::hypot(next.x - last.x, next.y - last.y);
        last = next;
    }
    cairo_path_destroy(flat);
    return length;
}

}  // namespace noughts::desktop
