// How a game is timed, and what its clock shows.
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>
#include <variant>

#include "common/basics.hpp"

namespace noughts {

/// A time span.
using Millis = std::chrono::milliseconds;

/// A clock for each side, with an increment after each turn.
struct Fischer {
    int initialS = 0;
    int incrementS = 0;

    auto operator<=>(const Fischer&) const = default;
};

/// Quick mode: when a move has taken this long, a random one is played.
struct Quick {
    int quickS = 0;

    auto operator<=>(const Quick&) const = default;
};

/// A strict limit, for bots: a side whose move takes longer loses.
struct Strict {
    int moveMs = 0;

    auto operator<=>(const Strict&) const = default;
};

/// A game by days: a side whose move takes longer than this loses, and being away costs nothing else.
struct ByDays {
    int days = 0;

    [[nodiscard]] Millis eachMove() const { return std::chrono::days(days); }
    auto operator<=>(const ByDays&) const = default;
};

/// How a game is timed.
using TimeControl = std::variant<Fischer, Quick, Strict, ByDays>;

[[nodiscard]] inline bool isByDays(const std::optional<TimeControl>& time) {
    return time && std::holds_alternative<ByDays>(*time);
}

/// Whether a game with this time is played at one sitting, so that its players cannot leave it.
[[nodiscard]] inline bool isRealTime(const std::optional<TimeControl>& time) {
    return time && !isByDays(time);
}

/// Who must look at a game before its timers run.
enum class Awaited : std::uint8_t { X, O, Both };

/// What a game's clock shows at one moment.
struct ClockReading {
    BySide<Millis> left;
    bool running = false;             ///< Whether the time of the side to move is running.
    std::optional<Millis> abortIn;    ///< What is left of the time for an opening move.
    std::optional<Millis> abandonIn;  ///< What is left of the time that the side to move may be away.
    std::optional<Awaited> waitsFor;
    std::optional<Millis> startsIn;  ///< After this long the timers run, whoever they wait for.
};

}  // namespace noughts
