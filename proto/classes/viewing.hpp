// Looking at a class: who is there, what they play, and how far they have come.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/classes/class.hpp"
#include "proto/games/game.hpp"

namespace noughts::proto {

struct ClassView {
    static constexpr std::string_view kAbout = "A class with its members, oldest account first.";
    ClassInfo info;
    std::vector<ClassMember> teachers;
    std::vector<ClassMember> pupils;
    std::vector<Game> games;

    static void fields(auto& self, auto& field) {
        field("class", self.info);
        field("teachers", self.teachers);
        field("pupils", self.pupils, "Only teachers see those who are archived or banned.");
        field("games", self.games, "Up to 30 running games among members or against the computer, newest first.");
    }
};

struct ClassGet {
    static constexpr std::string_view kType = "class.get";
    static constexpr std::string_view kAbout = "Gives a class to one of its members.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = ClassView;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct ClassWatch {
    static constexpr std::string_view kType = "class.watch";
    static constexpr std::string_view kAbout =
        "As class.get, and class.changed follows. A connection watches one class at a time.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = ClassView;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct ClassUnwatch {
    static constexpr std::string_view kType = "class.unwatch";
    static constexpr std::string_view kAbout = "Ends class.changed for this class.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = Done;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct ClassChanged {
    static constexpr std::string_view kType = "class.changed";
    static constexpr std::string_view kAbout =
        "The watched class, its members, who is online or which games run has changed: ask again. It comes at most "
        "once a second, and not for moves.";
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct PupilProgress {
    static constexpr std::string_view kAbout = "What a pupil has done in a span of time, and where they stand now.";
    std::string name;
    std::optional<std::string> realName;
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    std::int64_t tacticsTried = 0;
    std::int64_t tacticsSolved = 0;
    std::vector<Keyed<int>> ratings;
    std::vector<Keyed<int>> ladders;
    std::optional<Timestamp> lastSeen;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("real_name", self.realName, OmitEmpty{});
        field("games", self.games, "Finished games for two in the span, also against the computer.");
        field("wins", self.wins);
        field("draws", self.draws);
        field("losses", self.losses);
        field("tactics_tried", self.tacticsTried, "First tries in the span.");
        field("tactics_solved", self.tacticsSolved);
        field("ratings", self.ratings, "The present rating, rounded, for each variant played rated.");
        field("ladders", self.ladders, "The steps beaten so far, for each game in which there are any.");
        field("last_seen", self.lastSeen, "To within a day. Null for a pupil who has never signed in.");
    }
};

struct ProgressTable {
    static constexpr std::string_view kAbout = "The progress of each pupil who is not archived.";
    std::vector<PupilProgress> pupils;

    static void fields(auto& self, auto& field) { field("pupils", self.pupils); }
};

struct ClassProgress {
    static constexpr std::string_view kType = "class.progress";
    static constexpr std::string_view kAbout = "The progress of a class's pupils. For its teachers.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = ProgressTable;
    std::string classId;
    std::optional<Timestamp> from;
    std::optional<Timestamp> to;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("from", self.from, "The span's first moment, such as 2027-01-04T00:00:00Z. Left out, it has no start.");
        field("to", self.to, "The first moment after the span. Left out, it has no end.");
    }

    [[nodiscard]] std::string conflict() const {
        return from && to && *to <= *from ? mustBe("to", R"(later than "from")") : "";
    }
};

using ClassViewRequests = List<ClassGet, ClassWatch, ClassUnwatch, ClassProgress>;
using ClassViewEvents = List<ClassChanged>;

}  // namespace noughts::proto
