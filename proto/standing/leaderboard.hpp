// Leaderboards.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/puzzles/puzzle.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

/// What a leaderboard ranks by.
enum class Ranking : std::uint8_t { Points, Rating, Daily };
template <>
inline constexpr auto kNames<Ranking> = names("points", "rating", "daily");

/// The time over which points are summed, in UTC.
enum class Period : std::uint8_t { All, Month, Week };
template <>
inline constexpr auto kNames<Period> = names("all", "month", "week");

/// Whom a leaderboard lists.
enum class BoardKind : std::uint8_t { Person, Bot };
template <>
inline constexpr auto kNames<BoardKind> = names("person", "bot");

struct Tally {
    static constexpr std::string_view kAbout = "Results, counted.";
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    static void fields(auto& self, auto& field) {
        field("wins", self.wins);
        field("draws", self.draws);
        field("losses", self.losses);
    }
};

struct Entry {
    static constexpr std::string_view kAbout = "A row of a leaderboard.";
    std::int64_t rank = 0;
    std::string name;
    std::int64_t score = 0;
    Tally results;
    std::optional<bool> provisional;
    std::optional<std::string> realName;

    static void fields(auto& self, auto& field) {
        field("rank", self.rank, Range{.min = 1});
        field("name", self.name);
        field("score", self.score, kAnyNumber);
        Tally::fields(self.results, field);
        field("provisional", self.provisional, OmitEmpty{}, "Only on a rating board.");
        field("real_name", self.realName, OmitEmpty{}, "Only on the board of a class, and for its teachers.");
    }
};

struct BoardPage {
    static constexpr std::string_view kAbout = "A page of a leaderboard, and the cursors of its neighbours.";
    std::vector<Entry> entries;
    std::int64_t total = 0;
    std::optional<std::string> next;
    std::optional<std::string> prev;

    static void fields(auto& self, auto& field) {
        field("entries", self.entries);
        field("total", self.total, "Everyone on the board.");
        field("next", self.next);
        field("prev", self.prev);
    }
};

struct LeaderboardGet {
    static constexpr std::string_view kType = "leaderboard.get";
    static constexpr std::string_view kAbout =
        "A page of a leaderboard. At most one of cursor, around and search may be given.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true, .listsOthers = true};
    using Reply = BoardPage;
    Ranking board = Ranking::Points;
    std::optional<std::string> variant;
    std::optional<Period> period;
    std::optional<BoardKind> kind;
    std::optional<int> limit;
    std::optional<std::string> cursor;
    std::optional<std::string> around;
    std::optional<std::string> search;
    std::optional<bool> yesterday;
    std::optional<bool> friends;
    std::optional<std::string> classId;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("variant", self.variant, kVariantName);
        field("period", self.period, "For points. UTC; a week starts on Monday.");
        field("kind", self.kind);
        field("limit", self.limit, Range{1, 100});
        field("cursor", self.cursor);
        field("around", self.around, "A name whose entry the page must hold.");
        field("search", self.search, "Gives the entries whose name starts with this, best first, with no cursors.");
        field("yesterday", self.yesterday, "Asks for the daily board of the day before.");
        field("friends", self.friends, "Ranks only the sender and their friends, all on one page.");
        field("class_id", self.classId, "Ranks only the pupils of this class of the sender's, all on one page.");
    }

    [[nodiscard]] std::string conflict() const {
        if (board == Ranking::Rating && !variant) return mustBe("variant", "given for a rating board");
        if (board == Ranking::Rating && period > Period::All) return mustBe("period", "left out for a rating board");
        if (board == Ranking::Daily) {
            if (variant && variant != kPuzzle) return mustBe("variant", "left out for the daily board");
            if (period > Period::All) return mustBe("period", "left out for the daily board");
        } else if (yesterday == true) {
            return mustBe("yesterday", "left out, but for the daily board");
        }
        if (friends == true && (cursor || around || search)) {
            return mustBe("friends", R"(left out with "cursor", "around" or "search")");
        }
        if (classId && (friends == true || cursor || around || search)) {
            return mustBe("class_id", R"(left out with "friends", "cursor", "around" or "search")");
        }
        return severalOf(cursor, around, search) ? R"(Give only one of "cursor", "around" and "search".)" : "";
    }
};

using LeaderboardRequests = List<LeaderboardGet>;

}  // namespace noughts::proto
