// What an account has chosen for itself: its settings and its own mark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "proto/model.hpp"

namespace noughts::proto {

/// Light or dark, or whichever the device is.
enum class Theme : std::uint8_t { System, Light, Dark };
template <>
inline constexpr auto kNames<Theme> = names("system", "light", "dark");

/// How a player's clients behave.
struct Settings {
    bool sound = true;
    bool music = false;
    bool vibration = true;
    Theme theme = Theme::System;
    bool emotes = true;        ///< Whether other players' emotes are shown.
    bool customMarks = false;  ///< Whether other players' own marks are sent.

    static void fields(auto& self, auto& field) {
        field("sound", self.sound);
        field("music", self.music);
        field("vibration", self.vibration);
        field("theme", self.theme);
        field("emotes", self.emotes);
        field("custom_marks", self.customMarks);
    }
};

/// What a mark is drawn from.
enum class ShapeKind : std::uint8_t { Line, Rectangle, Circle };
template <>
inline constexpr auto kNames<ShapeKind> = names("line", "rectangle", "circle");

/// The colours of a mark. Clients choose shades that stand out on their board.
enum class Colour : std::uint8_t { Red, Orange, Yellow, Green, Blue, Purple, Pink, White };
template <>
inline constexpr auto kNames<Colour> = names("red", "orange", "yellow", "green", "blue", "purple", "pink", "white");

/// A line between two points, or the rectangle or ellipse that fills the box between them, on a square of 100.
struct Shape {
    ShapeKind kind = ShapeKind::Line;
    Colour colour = Colour::White;
    bool filled = false;
    int x1 = 0;
    int y1 = 0;
    int x2 = 0;
    int y2 = 0;

    static void fields(auto& self, auto& field) {
        constexpr Range kSquare{0, 100};
        field("kind", self.kind);
        field("colour", self.colour);
        field("filled", self.filled);
        field("x1", self.x1, kSquare);
        field("y1", self.y1, kSquare);
        field("x2", self.x2, kSquare);
        field("y2", self.y2, kSquare);
    }
};

/// A player's own mark: 1 to kMostShapes shapes, from the back to the front.
struct Mark {
    static constexpr std::size_t kMostShapes = 32;
    std::vector<Shape> shapes;

    static void fields(auto& self, auto& field) { field("shapes", self.shapes); }
};

}  // namespace noughts::proto
