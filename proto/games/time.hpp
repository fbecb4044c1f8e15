// Time controls and clocks on the wire.
#pragma once

#include <string_view>

#include "proto/shared/fields.hpp"

namespace noughts::proto {

using noughts::Awaited;
using noughts::ByDays;
using noughts::Fischer;
using noughts::Quick;
using noughts::Strict;
using noughts::TimeControl;

/// What a game's clock showed when the message was made.
using Clock = ClockReading;

template <>
struct Description<Fischer> {
    using Type = Description;
    static constexpr std::string_view kAbout = "A clock for each side, with an increment after each turn.";

    static void fields(auto& self, auto& field) {
        field("initial_s", self.initialS, Range{1, 10'800});
        field("increment_s", self.incrementS, Range{0, 180});
    }
};

template <>
struct Description<Quick> {
    using Type = Description;
    static constexpr std::string_view kAbout = "Quick mode: after this long the server plays a random move.";

    static void fields(auto& self, auto& field) { field("quick_s", self.quickS, Range{1, 60}); }
};

template <>
struct Description<Strict> {
    using Type = Description;
    static constexpr std::string_view kAbout =
        "A strict limit, only between bots: a side whose move takes longer loses. Its first move has a second more.";

    static void fields(auto& self, auto& field) { field("move_ms", self.moveMs, Range{20, 60'000}); }
};

template <>
struct Description<ByDays> {
    using Type = Description;
    static constexpr std::string_view kAbout =
        "A game by days, from a challenge: a side whose move takes longer loses. Being away costs nothing else.";

    static void fields(auto& self, auto& field) { field("days", self.days, Range{1, 14}); }
};

template <>
inline constexpr auto kNames<Awaited> = names("x", "o", "both");

template <>
struct Description<Clock> {
    using Type = Description;
    static constexpr std::string_view kSchemaName = "Clock";
    static constexpr std::string_view kAbout =
        "Time left when the message was made (in quick mode, by days and under a strict limit: for this move).";

    static void fields(auto& self, auto& field) {
        field("x_ms", self.left.x);
        field("o_ms", self.left.o);
        field("running", self.running, "Whether the time of the side to move is running.");
        field("abort_ms", self.abortIn, OmitEmpty{},
              "The game is aborted unless the side to move makes its opening move within this time.");
        field("abandon_ms", self.abandonIn, OmitEmpty{},
              "The side to move is away, and loses unless it is back within this much of its own time.");
        field("waits_for", self.waitsFor, OmitEmpty{}, "All timers stand until this side looks at the game.");
        field("starts_ms", self.startsIn, OmitEmpty{},
              "After this long the timers run, even if the side that they wait for has not looked.");
    }
};

}  // namespace noughts::proto
