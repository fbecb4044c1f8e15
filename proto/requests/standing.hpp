// Requests about leaderboards, profiles and achievements.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/standing.hpp"

namespace noughts::proto {

/// A page of a leaderboard. At most one of cursor, around and search may be given.
struct LeaderboardGet {
    static constexpr std::string_view kType = "leaderboard.get";
    static constexpr bool kForVisitors = true;
    Ranking board = Ranking::Points;
    std::optional<std::string> variant;
    std::optional<Period> period;
    std::optional<BoardKind> kind;
    std::optional<int> limit;
    std::optional<std::string> cursor;
    std::optional<std::string> around;
    std::optional<std::string> search;
    std::optional<bool> yesterday;  ///< For the daily board: that of the day before.

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("variant", self.variant);
        field("period", self.period);
        field("kind", self.kind);
        field("limit", self.limit, Range{1, 100});
        field("cursor", self.cursor);
        field("around", self.around);
        field("search", self.search);
        field("yesterday", self.yesterday);
    }
};

/// A profile: the sender's unless a name is given.
struct UserGet {
    static constexpr std::string_view kType = "user.get";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> name;
    std::optional<std::string> versus;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("versus", self.versus);
    }
};

/// Someone's finished games, newest first, 20 a page unless a limit is given. Aborted games are left out.
struct UserGames {
    static constexpr std::string_view kType = "user.games";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> name;
    std::optional<int> limit;
    std::optional<std::string> cursor;
    std::optional<bool> puzzles;   ///< Lists their puzzles in place of their two-sided games.
    std::optional<bool> practice;  ///< Lists their games from given moves too.

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("limit", self.limit, Range{1, 100});
        field("cursor", self.cursor);
        field("puzzles", self.puzzles);
        field("practice", self.practice);
    }
};

/// Someone's rating over time.
struct UserRatingHistory {
    static constexpr std::string_view kType = "user.rating_history";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> name;
    std::string variant;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("variant", self.variant);
    }
};

/// All achievements: the sender's, or for a visitor with no progress.
struct AchievementList {
    static constexpr std::string_view kType = "achievement.list";
    static constexpr bool kForVisitors = true;
};

/// Tells of something done outside a game, for achievements.
struct ActivityReport {
    static constexpr std::string_view kType = "activity.report";
    Activity what = Activity::NewGame;
    std::optional<int> stars;

    static void fields(auto& self, auto& field) {
        field("what", self.what);
        field("stars", self.stars, Range{1, 5});
    }
};

/// Chooses an owned reward for a slot, or without one the standard look.
struct StyleChoose {
    static constexpr std::string_view kType = "style.choose";
    Slot slot = Slot::Board;
    std::optional<std::string> reward;

    static void fields(auto& self, auto& field) {
        field("slot", self.slot);
        field("reward", self.reward);
    }
};

}  // namespace noughts::proto
