// What messages say of ratings, leaderboards, profiles and achievements.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/model.hpp"
#include "proto/own_game.hpp"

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

/// What a player can do outside a game that earns achievements.
enum class Activity : std::uint8_t { NewGame, OpenGuide, Rate };
template <>
inline constexpr auto kNames<Activity> = names("new_game", "open_guide", "rate");

/// What a reward changes.
enum class Slot : std::uint8_t { Board, Marks, Sounds };
template <>
inline constexpr auto kNames<Slot> = names("board", "marks", "sounds");

/// One member of an object whose keys are not fixed. A list of them is sent as that object.
template <class Value>
struct Keyed {
    std::string key;
    Value value;
};

/// Results, counted.
struct Tally {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    static void fields(auto& self, auto& field) {
        field("wins", self.wins);
        field("draws", self.draws);
        field("losses", self.losses);
    }
};

/// An account's finished games, counted.
struct Stats {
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

/// A Glicko-2 rating in one variant, unrounded.
struct Rating {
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

/// The reward chosen for each slot, if any.
struct Style {
    std::optional<std::string> board;
    std::optional<std::string> marks;
    std::optional<std::string> sounds;

    std::optional<std::string>& operator[](Slot slot) {
        return slot == Slot::Board ? board : slot == Slot::Marks ? marks : sounds;
    }

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("marks", self.marks);
        field("sounds", self.sounds);
    }
};

/// A cosmetic, owned by whoever has its achievement.
struct Reward {
    std::string id;
    Slot slot = Slot::Board;
    std::string name;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("slot", self.slot);
        field("name", self.name);
    }
};

/// An achievement, and someone's progress towards it.
struct Achievement {
    std::string id;
    std::string name;
    std::string hint;
    std::int64_t progress = 0;
    std::int64_t target = 0;
    std::optional<Timestamp> unlockedAt;
    std::optional<Reward> reward;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
        field("hint", self.hint);
        field("progress", self.progress);
        field("target", self.target);
        field("unlocked_at", self.unlockedAt);
        field("reward", self.reward);
    }
};

/// A row of a leaderboard.
struct Entry {
    std::int64_t rank = 0;
    std::string name;
    std::int64_t score = 0;
    Tally results;
    std::optional<bool> provisional;

    static void fields(auto& self, auto& field) {
        field("rank", self.rank);
        field("name", self.name);
        field("score", self.score);
        Tally::fields(self.results, field);
        field("provisional", self.provisional, OmitEmpty{});
    }
};

/// Someone's record in the daily puzzle.
struct DailyRecord {
    int streak = 0;  ///< Days in a row on which they solved it, up to today or yesterday.
    int bestStreak = 0;
    bool triedToday = false;
    bool solvedToday = false;

    static void fields(auto& self, auto& field) {
        field("streak", self.streak);
        field("best_streak", self.bestStreak);
        field("tried_today", self.triedToday);
        field("solved_today", self.solvedToday);
    }
};

/// What anyone may see of an account.
struct Profile {
    User user;
    Timestamp createdAt;
    Stats stats;
    std::vector<Keyed<Rating>> ratings;
    std::vector<Achievement> achievements;
    Style style;
    std::optional<Tally> headToHead;
    int ladder = 0;  ///< The highest step of the ladder that the user has beaten.
    DailyRecord daily;

    static void fields(auto& self, auto& field) {
        field("user", self.user);
        field("created_at", self.createdAt);
        field("stats", self.stats);
        field("ratings", self.ratings);
        field("achievements", self.achievements);
        field("style", self.style);
        field("head_to_head", self.headToHead);
        field("ladder", self.ladder);
        field("daily", self.daily);
    }
};

/// A finished game. `sides` are those of the player whose history it is.
struct PastGame {
    std::string id;
    std::string variant;
    bool rated = false;
    std::optional<TimeControl> time;
    BySide<Sitter> players;
    std::vector<Side> sides;
    std::optional<Side> winner;
    Reason reason = Reason::Full;
    std::optional<BySide<SeatRating>> ratings;
    std::vector<Cell> moves;
    Timestamp endedAt;
    std::vector<Cell> movesTo;  ///< In the puzzle, where each of `moves` went.
    std::optional<Puzzle> puzzle;
    std::optional<int> startPly;  ///< Of a practice game: how many of its moves were given.

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("variant", self.variant);
        field("rated", self.rated);
        field("time", self.time);
        field("players", self.players);
        field("sides", self.sides);
        field("winner", self.winner);
        field("reason", self.reason);
        field("ratings", self.ratings);
        field("moves", self.moves, GoingTo{&self.movesTo});
        field("ended_at", self.endedAt);
        field("puzzle", self.puzzle, OmitEmpty{});
        field("start_ply", self.startPly, OmitEmpty{});
    }
};

/// A rounded rating at one time.
struct RatingPoint {
    Timestamp at;
    int rating = 0;

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("rating", self.rating);
    }
};

/// A tournament that an account has joined or created.
struct OwnTournament {
    std::string code;
    std::string name;
    Timestamp createdAt;
    bool organised = false;
    bool joined = false;
    std::optional<std::string> nickname;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("name", self.name);
        field("created_at", self.createdAt);
        field("organised", self.organised);
        field("joined", self.joined);
        field("nickname", self.nickname);
    }
};

/// All that is stored of an account, apart from its secrets and finished games.
struct OwnData {
    Profile profile;
    std::optional<int> utcOffsetMin;
    std::optional<int> stars;
    std::vector<Timestamp> tokensUsedAt;
    std::vector<Challenge> challenges;
    std::vector<OwnGame> unfinishedGames;
    std::vector<User> bots;
    std::vector<User> blocked;
    Settings settings;
    std::optional<Mark> mark;
    std::vector<OwnTournament> tournaments;  ///< The newest 1,000.
    std::optional<std::string> formerName;   ///< If an admin has renamed the account.

    static void fields(auto& self, auto& field) {
        field("profile", self.profile);
        field("utc_offset_min", self.utcOffsetMin);
        field("stars", self.stars);
        field("tokens_used_at", self.tokensUsedAt);
        field("challenges", self.challenges);
        field("unfinished_games", self.unfinishedGames);
        field("bots", self.bots);
        field("blocked", self.blocked);
        field("settings", self.settings);
        field("mark", self.mark);
        field("tournaments", self.tournaments);
        field("former_name", self.formerName, OmitEmpty{});
    }
};

}  // namespace noughts::proto
