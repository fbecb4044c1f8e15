// Requests about tournaments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/tournaments.hpp"

namespace noughts::proto {

/// Makes a tournament, which waits until its organiser starts it. An arena needs `minutes`, and a Swiss `rounds`.
struct TournamentCreate {
    static constexpr std::string_view kType = "tournament.create";
    std::string name;
    TournamentFormat format = TournamentFormat::Arena;
    std::string variant;
    TimeControl time = Fischer{180, 2};
    std::optional<int> minutes;
    std::optional<int> rounds;
    std::optional<int> breakS;
    std::optional<Admits> admits;
    std::optional<bool> isPublic;
    std::optional<bool> rated;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("format", self.format);
        field("variant", self.variant);
        field("time", self.time);
        field("minutes", self.minutes, Range{1, 1'440});
        field("rounds", self.rounds, Range{1, 50});
        field("break_s", self.breakS, Range{0, 600});
        field("admits", self.admits);
        field("public", self.isPublic);
        field("rated", self.rated);
    }
};

/// Enters a tournament, or returns to it. Only a guest's nickname is used.
struct TournamentJoin {
    static constexpr std::string_view kType = "tournament.join";
    std::string code;
    std::optional<std::string> nickname;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("nickname", self.nickname);
    }
};

/// Withdraws the sender. A game that they are playing goes on.
struct TournamentLeave {
    static constexpr std::string_view kType = "tournament.leave";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// The organiser starts a tournament.
struct TournamentStart {
    static constexpr std::string_view kType = "tournament.start";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// The organiser stops the pairing and an arena's time. Games go on.
struct TournamentPause {
    static constexpr std::string_view kType = "tournament.pause";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// Undoes tournament.pause.
struct TournamentResume {
    static constexpr std::string_view kType = "tournament.resume";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// The organiser ends a tournament at once, with the standings as they are.
struct TournamentEnd {
    static constexpr std::string_view kType = "tournament.end";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// The organiser removes the player who has this name in the standings, for good.
struct TournamentRemove {
    static constexpr std::string_view kType = "tournament.remove";
    std::string code;
    std::string name;
    std::optional<int> number;  ///< That of their line. It tells deleted players apart, who share a name.

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("name", self.name);
        field("number", self.number, Range{0, 1'000'000});
    }
};

/// A tournament with all of its standings, or `limit` lines of them after the first `offset`.
struct TournamentGet {
    static constexpr std::string_view kType = "tournament.get";
    static constexpr bool kForVisitors = true;
    std::string code;
    std::optional<int> offset;
    std::optional<int> limit;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("offset", self.offset, Range{0, 2'000});
        field("limit", self.limit, Range{0, 2'000});
    }
};

/// A tournament with the top of its standings; tournament.changed follows.
struct TournamentWatch {
    static constexpr std::string_view kType = "tournament.watch";
    static constexpr bool kForVisitors = true;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// Ends tournament.changed.
struct TournamentUnwatch {
    static constexpr std::string_view kType = "tournament.unwatch";
    static constexpr bool kForVisitors = true;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

/// A tournament's pairings, or those of the player with this `number`.
struct TournamentGames {
    static constexpr std::string_view kType = "tournament.games";
    static constexpr bool kForVisitors = true;
    std::string code;
    std::optional<int> number;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("number", self.number, Range{0, 1'000'000});
        field("cursor", self.cursor);
    }
};

/// Public tournaments, newest first: the unfinished, or those that are `over`. An admin can ask for `all`.
struct TournamentList {
    static constexpr std::string_view kType = "tournament.list";
    static constexpr bool kForVisitors = true;
    std::optional<bool> over;
    std::optional<bool> all;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("over", self.over);
        field("all", self.all);
        field("cursor", self.cursor);
    }
};

/// The unfinished tournaments that the sender is in or runs.
struct TournamentMine {
    static constexpr std::string_view kType = "tournament.mine";
};

/// Someone's finished tournaments, newest first. One's own list has those that one ran, too.
struct UserTournaments {
    static constexpr std::string_view kType = "user.tournaments";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> name;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("cursor", self.cursor);
    }
};

/// Gives a tournament another name, or its `player` another nickname, also after its end.
struct AdminRenameTournament {
    static constexpr std::string_view kType = "admin.rename_tournament";
    static constexpr bool kForAdmins = true;
    std::string code;
    std::optional<std::string> player;
    std::string newName;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("player", self.player);
        field("new_name", self.newName);
    }
};

}  // namespace noughts::proto
