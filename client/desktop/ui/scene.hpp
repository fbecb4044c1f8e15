// One frame as plain data: what to draw, and what can be pressed.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "client/desktop/ui/text.hpp"

namespace noughts::desktop {

class TextField;

using Action = std::function<void()>;

/// Seconds on a steady clock.
using Seconds = double;
inline constexpr Seconds kNever = std::numeric_limits<Seconds>::infinity();
inline constexpr Seconds kLongAgo = -1e9;

/// Which way a gradient runs. A round one is lit from the top left.
enum class Blend : std::uint8_t { Diagonal, Across, Round };

/// A rounded rectangle, or an SVG path whose square of `units` fills the box. A path's stroke is in those units.
struct Figure {
    Rect box;
    double radius = 0;
    std::string path;
    double units = 100;
    Colour fill;
    Gradient gradient;
    Blend blend = Blend::Diagonal;
    Colour stroke;
    double width = 0;
    double drawn = 1;  ///< How much of the stroke shows, from its start.
    double dash = 0;
    double turn = 0;       ///< Radians about the middle of the box.
    bool centred = false;  ///< The path's origin is the middle of the box.
    bool blunt = false;
    bool crisp = false;  ///< Without antialiasing, so that squares meet with no seam.

    bool operator==(const Figure&) const = default;
};

/// Text that wraps in its box.
struct Caption {
    Rect box;
    Text text;

    bool operator==(const Caption&) const = default;
};

struct Item {
    std::variant<Figure, Caption> what;
    Rect clip;

    bool operator==(const Item&) const = default;
};

/// Something that can be pressed, dragged or typed in.
struct Control {
    Words label;
    std::string value;
    Rect box;
    Action press;                                 ///< In a field, Enter calls it.
    std::function<void(Point, bool first)> drag;  ///< While the button is down.
    TextField* field = nullptr;
    bool enabled = true;
    bool preferred = false;  ///< It has the focus until another takes it.
    bool onBoard = false;    ///< Tab treats all of these as one.
    bool focusable = true;
    bool wordless = false;  ///< Its label shows when it is pointed at.
    bool repeats = false;   ///< It is there to be clicked several times in a row.
    std::string id;         ///< Set by the scene.
    Rect clip;              ///< Set by the scene.
};

/// Which controls are hovered, held and focused, by their ids. It lasts from frame to frame.
struct InputState {
    std::string hovered;
    std::string held;
    std::string focused;
    bool byKeyboard = false;
    double scroll = 0;
};

/// How a control is to be drawn.
struct ControlState {
    bool hovered = false;
    bool held = false;
    bool focused = false;
    bool ringed = false;  ///< Focused, and the keyboard is in use.
};

/// The size, time and theme of a frame.
struct FrameSetup {
    Size size;
    Seconds now = 0;
    bool dark = false;
    bool reducedMotion = false;  ///< Nothing is animated.
    Seconds nextFrame = kNever;
};

struct Scene : FrameSetup {
    std::vector<Item> items;
    std::vector<Control> controls;
    Rect clip;
    InputState* input = nullptr;
    Rect scrolled;  ///< The part that scrolls, if any does.
    std::map<std::string, int> labelsUsed;

    void draw(Figure figure);
    void fill(Rect box, Colour colour, double radius);
    /// A line just inside the box.
    void ring(Rect box, Colour colour, double radius, double width, double dash = 0);
    void shadow(Rect box, double radius);
    void write(Rect box, Text text);
    ControlState add(Control control);

    /// From 0 to 1 over an animation that began at `since`, slowing down. It asks for frames until that ends.
    double ease(Seconds since, Seconds length);
    /// The same at an even pace.
    double progress(Seconds since, Seconds length);
    void wakeAt(Seconds moment);
};

}  // namespace noughts::desktop
