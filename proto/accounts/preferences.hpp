// What an account has chosen for itself: its settings and its own mark.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/shared/language.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

/// Light or dark, or whichever the device is.
enum class Theme : std::uint8_t { System, Light, Dark };
template <>
inline constexpr auto kNames<Theme> = names("system", "light", "dark");

/// Who may challenge a player by name.
enum class Challengers : std::uint8_t { Everyone, Friends, Nobody };
template <>
inline constexpr auto kNames<Challengers> = names("everyone", "friends", "nobody");

struct Settings {
    static constexpr std::string_view kAbout = "How a player's clients behave.";
    bool sound = true;
    bool music = false;
    bool vibration = true;
    Theme theme = Theme::System;
    bool emotes = true;
    bool customMarks = false;
    Challengers challenges = Challengers::Everyone;
    std::string language;

    static void fields(auto& self, auto& field) {
        field("sound", self.sound);
        field("music", self.music);
        field("vibration", self.vibration);
        field("theme", self.theme);
        field("emotes", self.emotes, "Whether other players' emotes are shown.");
        field("custom_marks", self.customMarks, "Whether other players' own marks are sent.");
        field("challenges", self.challenges, "Who may challenge the player by name.");
        field("language", self.language, "A BCP 47 tag. If it is empty, clients follow the browser or the system.");
    }
};

struct SettingsSet {
    static constexpr std::string_view kType = "settings.set";
    static constexpr std::string_view kAbout = "Changes the settings that are given.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::optional<bool> sound;
    std::optional<bool> music;
    std::optional<bool> vibration;
    std::optional<Theme> theme;
    std::optional<bool> emotes;
    std::optional<bool> customMarks;
    std::optional<Challengers> challenges;
    std::optional<std::string> language;

    static void fields(auto& self, auto& field) {
        field("sound", self.sound);
        field("music", self.music);
        field("vibration", self.vibration);
        field("theme", self.theme);
        field("emotes", self.emotes);
        field("custom_marks", self.customMarks);
        field("challenges", self.challenges);
        field("language", self.language, "A BCP 47 tag of up to 35 characters, or empty.");
    }

    [[nodiscard]] std::string conflict() const { return faultOfLanguage(language); }
};

struct SettingsChanged {
    static constexpr std::string_view kType = "settings.changed";
    static constexpr std::string_view kAbout = "The account's settings, after a change.";
    Settings settings;

    static void fields(auto& self, auto& field) { field("settings", self.settings); }
};

/// What a mark is drawn from.
enum class ShapeKind : std::uint8_t { Line, Rectangle, Circle };
template <>
inline constexpr auto kNames<ShapeKind> = names("line", "rectangle", "circle");

/// The colours of a mark. Clients choose shades that stand out on their board.
enum class Colour : std::uint8_t { Red, Orange, Yellow, Green, Blue, Purple, Pink, White };
template <>
inline constexpr auto kNames<Colour> = names("red", "orange", "yellow", "green", "blue", "purple", "pink", "white");

struct Shape {
    static constexpr std::string_view kAbout =
        "A line between two points, or the rectangle or ellipse that fills the box between them, on a square of 100.";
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

struct Mark {
    static constexpr std::string_view kAbout = "A player's own mark, which is drawn in place of X or O.";
    static constexpr int kMostShapes = 32;
    std::vector<Shape> shapes;

    static void fields(auto& self, auto& field) {
        field("shapes", self.shapes, Range{1, kMostShapes}, "From the back to the front.");
    }
};

struct MarkSet {
    static constexpr std::string_view kType = "mark.set";
    static constexpr std::string_view kAbout = "Sets the sender's own mark, or with none removes it.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::optional<Mark> mark;

    static void fields(auto& self, auto& field) { field("mark", self.mark); }
};

struct MarkChanged {
    static constexpr std::string_view kType = "mark.changed";
    static constexpr std::string_view kAbout = "The account's own mark, after a change.";
    std::optional<Mark> mark;

    static void fields(auto& self, auto& field) { field("mark", self.mark); }
};

using PreferenceRequests = List<SettingsSet, MarkSet>;
using PreferenceEvents = List<SettingsChanged, MarkChanged>;

}  // namespace noughts::proto
