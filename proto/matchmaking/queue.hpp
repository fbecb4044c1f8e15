// The queue, which pairs players who want the same game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct QueueJoin {
    static constexpr std::string_view kType = "queue.join";
    static constexpr std::string_view kAbout =
        "Takes the account's one place in the queue. The time is 180+2 unless given.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string variant;
    std::optional<TimeControl> time;
    std::optional<bool> rated;
    std::optional<bool> bots;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant, kVariantName);
        field("time", self.time);
        field("rated", self.rated);
        field("bots", self.bots);
    }
};

struct QueueLeft {
    static constexpr std::string_view kAbout = "Whether the sender was waiting.";
    bool left = false;

    static void fields(auto& self, auto& field) { field("left", self.left); }
};

struct QueueLeave {
    static constexpr std::string_view kType = "queue.leave";
    static constexpr std::string_view kAbout = "Gives up the place in the queue.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = QueueLeft;
};

enum class QueueEnd : std::uint8_t { Replaced, Left, TooMany, Playing };
template <>
inline constexpr auto kNames<QueueEnd> = names("replaced", "left", "too_many", "playing");
template <>
inline constexpr std::string_view kMeaning<QueueEnd> =
    "Why a place in the queue has gone. Another connection of the account joined (replaced) or left (left), the "
    "account has 100 unfinished games (too_many), or it got another game with a clock (playing).";

struct QueueEnded {
    static constexpr std::string_view kType = "queue.ended";
    static constexpr std::string_view kAbout = "This connection's place in the queue has gone without a game.";
    QueueEnd reason = QueueEnd::Left;

    static void fields(auto& self, auto& field) { field("reason", self.reason); }
};

using QueueRequests = List<QueueJoin, QueueLeave>;
using QueueEvents = List<QueueEnded>;

}  // namespace noughts::proto
