// Requests that lead to a game: the lobby, the queue, challenges and seats.
#pragma once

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

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("token", self.token);
        field("computer", self.computer);
    }
};

struct LobbyWatch {
    static constexpr std::string_view kType = "lobby.watch";
    static constexpr bool kForVisitors = true;
};

struct LobbyUnwatch {
    static constexpr std::string_view kType = "lobby.unwatch";
    static constexpr bool kForVisitors = true;
};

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

struct QueueLeave {
    static constexpr std::string_view kType = "queue.leave";
};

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

struct ChallengeGet {
    static constexpr std::string_view kType = "challenge.get";
    static constexpr bool kForVisitors = true;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeList {
    static constexpr std::string_view kType = "challenge.list";
};

struct ChallengeAccept {
    static constexpr std::string_view kType = "challenge.accept";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeCancel {
    static constexpr std::string_view kType = "challenge.cancel";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct GameCreate {
    static constexpr std::string_view kType = "game.create";
    std::string variant;
    std::optional<TimeControl> time;
    Seat x;
    Seat o;
    std::optional<std::vector<Cell>> moves;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("time", self.time);
        field("x", self.x);
        field("o", self.o);
        field("moves", self.moves);
    }
};

struct ChallengeDecline {
    static constexpr std::string_view kType = "challenge.decline";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct BlockAdd {
    static constexpr std::string_view kType = "block.add";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BlockRemove {
    static constexpr std::string_view kType = "block.remove";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BlockList {
    static constexpr std::string_view kType = "block.list";
};

struct LadderGet {
    static constexpr std::string_view kType = "ladder.get";
    static constexpr bool kForVisitors = true;
};

}  // namespace noughts::proto
