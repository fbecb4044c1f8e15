// Taking part in a tournament.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/tournaments/tournament.hpp"

namespace noughts::proto {

struct TournamentJoin {
    static constexpr std::string_view kType = "tournament.join";
    static constexpr std::string_view kAbout =
        "Enters a tournament, or returns to it. Only a guest's nickname is used.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;
    std::optional<std::string> nickname;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("nickname", self.nickname);
    }
};

struct TournamentLeave {
    static constexpr std::string_view kType = "tournament.leave";
    static constexpr std::string_view kAbout = "Withdraws the sender. A game that they are playing goes on.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentStateChanged {
    static constexpr std::string_view kType = "tournament.state";
    static constexpr std::string_view kAbout =
        "A tournament has started, paused, resumed or ended. Its players and its organiser are told, or its class.";
    std::string code;
    TournamentState state = TournamentState::Waiting;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("state", self.state);
    }
};

struct TournamentEntryChanged {
    static constexpr std::string_view kType = "tournament.entry";
    static constexpr std::string_view kAbout =
        "The receiver's own line of the standings. It is null when they have left before the start.";
    std::string code;
    std::optional<Entrant> entry;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("entry", self.entry);
    }
};

using EnteringRequests = List<TournamentJoin, TournamentLeave>;
using EnteringEvents = List<TournamentStateChanged, TournamentEntryChanged>;

}  // namespace noughts::proto
