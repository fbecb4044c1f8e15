// Finding and watching tournaments.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/tournaments/tournament.hpp"

namespace noughts::proto {

struct TournamentShown {
    static constexpr std::string_view kAbout = "A tournament, and the receiver's part in it.";
    Tournament tournament;
    std::optional<Entrant> entry;
    bool yours = false;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("entry", self.entry, "The receiver's line of the standings.");
        field("yours", self.yours, "Whether the receiver is its organiser, or teaches its class.");
    }
};

struct TournamentGet {
    static constexpr std::string_view kType = "tournament.get";
    static constexpr std::string_view kAbout =
        "A tournament with all of its standings, or limit lines of them after the first offset.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = TournamentShown;
    std::string code;
    std::optional<int> offset;
    std::optional<int> limit;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("offset", self.offset, Range{0, 2'000});
        field("limit", self.limit, Range{0, 2'000});
    }
};

struct TournamentWatch {
    static constexpr std::string_view kType = "tournament.watch";
    static constexpr std::string_view kAbout =
        "A tournament with the top of its standings; tournament.changed follows.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = TournamentShown;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentUnwatch {
    static constexpr std::string_view kType = "tournament.unwatch";
    static constexpr std::string_view kAbout = "Ends tournament.changed.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentChanged {
    static constexpr std::string_view kType = "tournament.changed";
    static constexpr std::string_view kAbout =
        "A tournament with the first 50 lines of its standings. Its watchers get it at most once a second.";
    Tournament tournament;

    static void fields(auto& self, auto& field) { field("tournament", self.tournament); }
};

struct PairingsPage {
    static constexpr std::string_view kAbout = "A page of a tournament's pairings.";
    std::vector<Pairing> pairings;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("pairings", self.pairings, "Newest first.");
        field("next", self.next);
    }
};

struct TournamentGames {
    static constexpr std::string_view kType = "tournament.games";
    static constexpr std::string_view kAbout = "A tournament's pairings, or those of the player with this number.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = PairingsPage;
    std::string code;
    std::optional<int> number;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("number", self.number, Range{0, 1'000'000});
        field("cursor", self.cursor);
    }
};

struct ListedTournament : TournamentSummary {
    static constexpr std::string_view kAbout = "A tournament in a list.";
    std::optional<Entrant> entry;
    bool yours = false;

    static void fields(auto& self, auto& field) {
        TournamentSummary::fields(self, field);
        field("entry", self.entry, "The receiver's line of the standings; in user.tournaments, that user's.");
        field("yours", self.yours, "Whether the receiver is its organiser, or teaches its class.");
    }
};

struct TournamentsPage {
    static constexpr std::string_view kAbout = "Tournaments, and the cursor of the next page.";
    std::vector<ListedTournament> tournaments;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("tournaments", self.tournaments);
        field("next", self.next);
    }
};

struct TournamentList {
    static constexpr std::string_view kType = "tournament.list";
    static constexpr std::string_view kAbout =
        "Public tournaments, newest first: the unfinished, or those that are over. An admin can ask for all but those "
        "of classes.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true, .listsOthers = true};
    using Reply = TournamentsPage;
    std::optional<bool> over;
    std::optional<bool> all;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("over", self.over);
        field("all", self.all);
        field("cursor", self.cursor);
    }
};

struct TournamentMine {
    static constexpr std::string_view kType = "tournament.mine";
    static constexpr std::string_view kAbout =
        "The unfinished tournaments that the sender is in or runs, and those of their classes.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = TournamentsPage;
};

struct UserTournaments {
    static constexpr std::string_view kType = "user.tournaments";
    static constexpr std::string_view kAbout =
        "Someone's finished tournaments, newest first. One's own list has those that one ran, too.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = TournamentsPage;
    std::optional<std::string> name;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("cursor", self.cursor);
    }
};

using FollowingRequests = List<TournamentGet, TournamentWatch, TournamentUnwatch, TournamentGames, TournamentList,
                               TournamentMine, UserTournaments>;
using FollowingEvents = List<TournamentChanged>;

}  // namespace noughts::proto
