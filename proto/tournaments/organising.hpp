// What a tournament's organiser, or an admin, can do.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/tournaments/tournament.hpp"

namespace noughts::proto {

struct TournamentMade {
    static constexpr std::string_view kAbout = "The code of a new tournament.";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentCreate {
    static constexpr std::string_view kType = "tournament.create";
    static constexpr std::string_view kAbout =
        "Makes a tournament, which waits for its organiser or for a set time. An arena needs minutes, and a Swiss "
        "rounds.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = TournamentMade;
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
    std::optional<RankedBy> rankedBy;
    std::optional<int> openingPlies;
    std::optional<bool> oneBotPerOwner;
    std::optional<Timestamp> startsAt;
    std::optional<int> startsInS;
    std::optional<std::string> classId;

    /// The fields that a class's weekly tournament has too.
    static void choices(auto& self, auto& field) {
        field("name", self.name);
        field("format", self.format);
        field("variant", self.variant, kVariantName);
        field("time", self.time);
        field("minutes", self.minutes, kArenaMinutes);
        field("rounds", self.rounds, Range{1, 50});
        field("break_s", self.breakS, Range{0, 600});
        field("rated", self.rated);
        field("ranked_by", self.rankedBy,
              "By default strength in an arena for bots or of over a day, and else points.");
        field("opening_plies", self.openingPlies, kPliesOfAnOpening,
              "How many random moves each game starts from. By default none, but up to 4 for two bots in an arena "
              "and in a knockout's tie-breaks.");
    }

    static void fields(auto& self, auto& field) {
        choices(self, field);
        field("admits", self.admits, "By default bots under a strict limit, and else all.");
        field("public", self.isPublic);
        field("one_bot_per_owner", self.oneBotPerOwner);
        field("starts_at", self.startsAt, "When it starts by itself, up to 31 days ahead.");
        field("starts_in_s", self.startsInS, kSecondsToAStart, "The same as a delay. Give only one of the two.");
        field("class_id", self.classId,
              "A class that the sender teaches, whose members alone can then see it. If the class has one waiting "
              "with the same choices, the reply is that one's code.");
    }
};

struct TournamentStart {
    static constexpr std::string_view kType = "tournament.start";
    static constexpr std::string_view kAbout = "The organiser starts a tournament.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentPause {
    static constexpr std::string_view kType = "tournament.pause";
    static constexpr std::string_view kAbout = "The organiser stops the pairing and an arena's time. Games go on.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentResume {
    static constexpr std::string_view kType = "tournament.resume";
    static constexpr std::string_view kAbout = "Undoes tournament.pause.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentEnd {
    static constexpr std::string_view kType = "tournament.end";
    static constexpr std::string_view kAbout =
        "The organiser ends a tournament at once, with the standings as they are.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct TournamentRemove {
    static constexpr std::string_view kType = "tournament.remove";
    static constexpr std::string_view kAbout =
        "The organiser removes the player who has this name in the standings, for good.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string code;
    std::string name;
    std::optional<int> number;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("name", self.name);
        field("number", self.number, Range{0, 1'000'000},
              "The number of their line. It tells apart deleted players, who share a name.");
    }
};

struct AdminRenameTournament {
    static constexpr std::string_view kType = "admin.rename_tournament";
    static constexpr std::string_view kAbout =
        "Gives a tournament another name, or its player another nickname, also after its end.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string code;
    std::optional<std::string> player;
    std::string newName;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("player", self.player);
        field("new_name", self.newName);
    }
};

using OrganisingRequests = List<TournamentCreate, TournamentStart, TournamentPause, TournamentResume, TournamentEnd,
                                TournamentRemove, AdminRenameTournament>;

}  // namespace noughts::proto
