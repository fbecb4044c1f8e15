// The lobby: who is online, and who waits for a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct Waiting {
    static constexpr std::string_view kAbout = "Someone in the queue.";
    User user;
    std::string variant;
    TimeControl time;
    std::optional<bool> rated;

    static void fields(auto& self, auto& field) {
        field("user", self.user);
        field("variant", self.variant, kVariantName);
        field("time", self.time);
        field("rated", self.rated, "True or false if they insist on a rated or an unrated game.");
    }
};

struct Lobby {
    static constexpr std::string_view kAbout = "Who is online, and who waits for what.";
    std::int64_t online = 0;
    std::vector<User> players;
    std::int64_t playing = 0;
    std::vector<Waiting> waiting;

    static void fields(auto& self, auto& field) {
        field("online", self.online, "Accounts that are connected.");
        field("players", self.players, "The 20 accounts that connected last.");
        field("playing", self.playing, "Of those connected, how many have an unfinished game.");
        field("waiting", self.waiting, "The 20 who have waited longest in the queue.");
    }
};

struct LobbyShown {
    static constexpr std::string_view kAbout = "The lobby at the start of watching it.";
    Lobby lobby;

    static void fields(auto& self, auto& field) { field("lobby", self.lobby); }
};

struct LobbyWatch {
    static constexpr std::string_view kType = "lobby.watch";
    static constexpr std::string_view kAbout = "Gives who is online and waiting; lobby.changed follows.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true, .listsOthers = true};
    using Reply = LobbyShown;
};

struct LobbyUnwatch {
    static constexpr std::string_view kType = "lobby.unwatch";
    static constexpr std::string_view kAbout = "Ends lobby.changed.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Done;
};

struct LobbyChanged {
    static constexpr std::string_view kType = "lobby.changed";
    static constexpr std::string_view kAbout = "The lobby has changed. Its watchers are told at most twice a second.";
    Lobby lobby;

    static void fields(auto& self, auto& field) { field("lobby", self.lobby); }
};

using LobbyRequests = List<LobbyWatch, LobbyUnwatch>;
using LobbyEvents = List<LobbyChanged>;

}  // namespace noughts::proto
