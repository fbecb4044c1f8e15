// Requests that lead to a game: the lobby, the queue, challenges and seats.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/model.hpp"

namespace noughts::proto {

/// A seat at one device: the sender's if it has none of these.
struct Seat {
    std::optional<std::string> name;
    std::optional<std::string> token;
    std::optional<ai::Level> computer;
    std::optional<bool> once;  ///< With a token: each rematch has to bring one again.

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("token", self.token);
        field("computer", self.computer);
        field("once", self.once);
    }
};

/// Gives who is online and waiting; lobby.changed follows.
struct LobbyWatch {
    static constexpr std::string_view kType = "lobby.watch";
    static constexpr bool kForVisitors = true;
};

/// Ends lobby.changed.
struct LobbyUnwatch {
    static constexpr std::string_view kType = "lobby.unwatch";
    static constexpr bool kForVisitors = true;
};

/// Takes the account's one place in the queue. The time is 180+2 unless given.
struct QueueJoin {
    static constexpr std::string_view kType = "queue.join";
    std::string variant;
    std::optional<TimeControl> time;
    std::optional<bool> rated;
    std::optional<bool> bots;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("time", self.time);
        field("rated", self.rated);
        field("bots", self.bots);
    }
};

/// Gives up the place in the queue.
struct QueueLeave {
    static constexpr std::string_view kType = "queue.leave";
};

/// Makes a code that anyone else, or the one named, can accept within a week.
struct ChallengeCreate {
    static constexpr std::string_view kType = "challenge.create";
    std::string variant;
    std::optional<TimeControl> time;
    std::optional<bool> rated;
    std::optional<SideChoice> side;
    std::optional<std::string> to;
    std::optional<std::vector<Cell>> moves;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("time", self.time);
        field("rated", self.rated);
        field("side", self.side);
        field("to", self.to);
        field("moves", self.moves);
    }
};

/// Says what a code stands for, without taking it.
struct ChallengeGet {
    static constexpr std::string_view kType = "challenge.get";
    static constexpr bool kForVisitors = true;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// The sender's open challenges, oldest first.
struct ChallengeList {
    static constexpr std::string_view kType = "challenge.list";
};

/// Takes a challenge and starts its game.
struct ChallengeAccept {
    static constexpr std::string_view kType = "challenge.accept";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// Withdraws one of the sender's challenges.
struct ChallengeCancel {
    static constexpr std::string_view kType = "challenge.cancel";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// Starts a game at one device or against the computer, or a puzzle. A puzzle takes no seats, and at most one of
/// `seed`, `daily` and `difficulty`.
struct GameCreate {
    static constexpr std::string_view kType = "game.create";
    std::string variant;
    std::optional<TimeControl> time;
    Seat x;
    Seat o;
    std::optional<std::vector<Cell>> moves;
    std::optional<int> seed;
    std::optional<bool> daily;
    std::optional<ai::Difficulty> difficulty;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("time", self.time);
        if (self.variant == kPuzzle) {
            field("seed", self.seed, Range{0, std::numeric_limits<std::int32_t>::max()});
            field("daily", self.daily);
            field("difficulty", self.difficulty);
        } else {
            field("x", self.x);
            field("o", self.o);
        }
        field("moves", self.moves);
    }
};

/// Turns down a challenge that names the sender.
struct ChallengeDecline {
    static constexpr std::string_view kType = "challenge.decline";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// Ends and refuses that player's challenges to the sender, and keeps the two apart in the queue.
struct BlockAdd {
    static constexpr std::string_view kType = "block.add";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// Undoes block.add.
struct BlockRemove {
    static constexpr std::string_view kType = "block.remove";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

/// Whom the sender has blocked.
struct BlockList {
    static constexpr std::string_view kType = "block.list";
};

/// The ladder's opponents, and the sender's progress.
struct LadderGet {
    static constexpr std::string_view kType = "ladder.get";
    static constexpr bool kForVisitors = true;
};

}  // namespace noughts::proto
