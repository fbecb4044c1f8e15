// A class's tournaments, its weekly one and its season. Whoever is not in a class is told that there is no such class.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/tournaments/following.hpp"
#include "proto/tournaments/organising.hpp"

namespace noughts::proto {

struct WeeklyTime {
    static constexpr std::string_view kAbout = "A time of the week, by the clocks of one place.";
    int weekday = 1;
    int hour = 0;
    int minute = 0;
    std::string timeZone;

    static void fields(auto& self, auto& field) {
        field("weekday", self.weekday, Range{1, 7}, "1 is Monday.");
        field("hour", self.hour, Range{0, 23});
        field("minute", self.minute, Range{0, 59});
        field("time_zone", self.timeZone, "An IANA name, such as Europe/London.");
    }
    bool operator==(const WeeklyTime&) const = default;
};

struct WeeklyTournament {
    static constexpr std::string_view kAbout = "The tournament that a class has every week.";
    WeeklyTime every;
    TournamentSummary next;

    static void fields(auto& self, auto& field) {
        field("every", self.every);
        field("next", self.next, "The next one that has not opened yet. It has no code.");
    }
};

struct SeasonLine {
    static constexpr std::string_view kAbout = "A pupil's line in the table of a season.";
    int rank = 0;
    std::string name;
    int points = 0;
    int played = 0;
    int won = 0;

    static void fields(auto& self, auto& field) {
        field("rank", self.rank, "Equal points share a rank.");
        field("name", self.name, "The account's name.");
        field("points", self.points,
              "For each tournament in which they finished a game: 1, and 1 for each such player who ranked lower.");
        field("played", self.played, "The number of those tournaments.");
        field("won", self.won, "Those in which no such player ranked higher.");
    }
};

struct ClassTournamentsShown {
    static constexpr std::string_view kAbout = "One season of a class, and its weekly tournament.";
    int season = 1;
    int seasons = 1;
    int counted = 0;
    std::vector<SeasonLine> table;
    std::vector<ListedTournament> finished;
    std::optional<WeeklyTournament> weekly;
    bool archived = false;

    static void fields(auto& self, auto& field) {
        field("season", self.season);
        field("seasons", self.seasons, "The number of the present season.");
        field("counted", self.counted, "How many tournaments the table sums: the latest 500 in which a game counted.");
        field("table", self.table, "The class's present pupils who played in them, the best first.");
        field("finished", self.finished, "The latest 50 of them, newest first.");
        field("weekly", self.weekly);
        field("archived", self.archived, "The class is archived, and so can have no new tournament.");
    }
};

struct ClassTournaments {
    static constexpr std::string_view kType = "class.tournaments";
    static constexpr std::string_view kAbout =
        "A class's present season, or an earlier one. Its unfinished tournaments are in tournament.mine.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = ClassTournamentsShown;
    std::string classId;
    std::optional<int> season;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("season", self.season, Range{1, 1'000'000});
    }
};

struct ClassNewSeason {
    static constexpr std::string_view kType = "class.new_season";
    static constexpr std::string_view kAbout =
        "Closes the present season, unless no tournament counts in it yet. For the class's teachers.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct ClassSetWeekly {
    static constexpr std::string_view kType = "class.set_weekly";
    static constexpr std::string_view kAbout =
        "Gives the class a tournament every week, in place of any earlier weekly one. For its teachers.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;
    WeeklyTime every;
    TournamentCreate tournament;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("every", self.every);
        TournamentCreate::choices(self.tournament, field);
    }
};

struct ClassStopWeekly {
    static constexpr std::string_view kType = "class.stop_weekly";
    static constexpr std::string_view kAbout =
        "Stops the weekly tournament, and calls off one that has opened but not begun. For the class's teachers.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct ClassTournamentsChanged {
    static constexpr std::string_view kType = "class.tournaments_changed";
    static constexpr std::string_view kAbout =
        "A tournament of the receiver's class has opened or changed its state, or its weekly one or its season has "
        "changed.";
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

using ClassTournamentRequests = List<ClassTournaments, ClassNewSeason, ClassSetWeekly, ClassStopWeekly>;
using ClassTournamentEvents = List<ClassTournamentsChanged>;

}  // namespace noughts::proto
