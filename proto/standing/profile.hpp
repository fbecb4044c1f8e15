// A player's profile, games and ratings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/history.hpp"
#include "proto/standing/achievements.hpp"
#include "proto/standing/leaderboard.hpp"

namespace noughts::proto {

struct Stats {
    static constexpr std::string_view kAbout = "An account's finished games, counted.";
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    std::int64_t points = 0;

    static void fields(auto& self, auto& field) {
        field("games", self.games);
        field("wins", self.wins);
        field("draws", self.draws);
        field("losses", self.losses);
        field("points", self.points);
    }
};

struct Rating {
    static constexpr std::string_view kAbout = "A Glicko-2 rating in one variant, unrounded.";
    double rating = 0;
    double deviation = 0;
    std::int64_t games = 0;
    bool provisional = false;

    static void fields(auto& self, auto& field) {
        field("rating", self.rating);
        field("deviation", self.deviation);
        field("games", self.games);
        field("provisional", self.provisional);
    }
};

struct Profile {
    static constexpr std::string_view kAbout = "What anyone may see of an account.";
    User user;
    Timestamp createdAt;
    Stats stats;
    std::vector<Keyed<Rating>> ratings;
    std::vector<Achievement> achievements;
    Style style;
    std::optional<Tally> headToHead;
    int ladder = 0;
    std::vector<Keyed<int>> ladders;
    DailyRecord daily;
    std::optional<std::string> owner;
    std::optional<std::vector<std::string>> bots;

    static void fields(auto& self, auto& field) {
        field("user", self.user);
        field("created_at", self.createdAt);
        field("stats", self.stats);
        field("ratings", self.ratings, "For each variant played rated.");
        field("achievements", self.achievements);
        field("style", self.style);
        field("head_to_head", self.headToHead,
              "This user's results against the other player; null if there is no other.");
        field("ladder", self.ladder, "How many steps of the ladder of super the user has beaten.");
        field("ladders", self.ladders, "The steps beaten, for each game in which the user has beaten any.");
        field("daily", self.daily);
        field("owner", self.owner, OmitEmpty{}, "The name of a bot's owner. A house bot has none.");
        field("bots", self.bots, OmitEmpty{}, "The names of a person's bots, oldest first, if they have any.");
    }
};

struct UserGet {
    static constexpr std::string_view kType = "user.get";
    static constexpr std::string_view kAbout = "A profile: the sender's unless a name is given.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Profile;
    std::optional<std::string> name;
    std::optional<std::string> versus;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("versus", self.versus, "The other player of head_to_head; the sender unless given.");
    }
};

struct UserGames {
    static constexpr std::string_view kType = "user.games";
    static constexpr std::string_view kAbout =
        "Someone's finished games, newest first, 20 a page unless a limit is given. Aborted games are left out.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = GamesPage;
    std::optional<std::string> name;
    std::optional<int> limit;
    std::optional<std::string> cursor;
    std::optional<bool> puzzles;
    std::optional<bool> practice;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("limit", self.limit, Range{1, 100});
        field("cursor", self.cursor);
        field("puzzles", self.puzzles, "Lists their puzzles in place of their two-sided games.");
        field("practice", self.practice, "Lists their games from given moves too.");
    }
};

struct RatingPoint {
    static constexpr std::string_view kAbout = "A rounded rating at one time.";
    Timestamp at;
    int rating = 0;

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("rating", self.rating, kAnyNumber);
    }
};

struct RatingHistory {
    static constexpr std::string_view kAbout = "A rating over time.";
    std::vector<RatingPoint> history;

    static void fields(auto& self, auto& field) {
        field("history", self.history,
              "Oldest first: the rating after each of the last 100 games, and before those after the last game of each "
              "of up to 365 days.");
    }
};

struct UserRatingHistory {
    static constexpr std::string_view kType = "user.rating_history";
    static constexpr std::string_view kAbout = "Someone's rating over time.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = RatingHistory;
    std::optional<std::string> name;
    std::string variant;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("variant", self.variant, kVariantName);
    }
};

using ProfileRequests = List<UserGet, UserGames, UserRatingHistory>;

}  // namespace noughts::proto
