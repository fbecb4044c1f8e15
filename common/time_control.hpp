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

/// How a game is timed.
using TimeControl = std::variant<Fischer, Quick, Strict>;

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
