// What is stored of an account's play: counts, ratings, achievements, history and leaderboard entries.
#pragma once

#include <map>
#include <variant>

#include "common/rating/glicko2.hpp"
#include "proto/standing/profile.hpp"
#include "server/core/games/records.hpp"
#include "server/core/runtime/cursor.hpp"
#include "server/core/standing/opponent_counts.hpp"

namespace noughts::core {

/// The stats, and what only achievements count.
struct Counters : proto::Stats {
    std::int64_t winsAsX = 0;
    std::int64_t winsAsO = 0;
    std::int64_t ties = 0;
    std::int64_t newGamePresses = 0;
};

struct StandingRow {
    AccountId account{};
    Counters counters;
    int leanToX = 0;  ///< Above 0 after more recent online games as X than as O.
    std::optional<int> stars;
    proto::Style style;
};

/// How far an account has climbed one game's ladder.
struct LadderRow {
    AccountId account{};
    rules::Variant variant;
    int climbed = 0;  ///< The highest step beaten.
    int ahead = 0;    ///< Steps in a row above the open one that uploads have beaten. They count once that one is.
};

struct UnlockRow {
    AccountId account{};
    std::string achievement;
    Timestamp at;
};

/// Saving it also adds a point to the rating's history.
struct RatingRow {
    AccountId account{};
    rules::Variant variant;
    rating::Glicko values;
    std::int64_t games = 0;
    Timestamp playedAt;
};

/// Hashes of a game's final board and of its moves, and when it ended.
struct Fingerprint {
    std::int64_t board = 0;
    std::int64_t moves = 0;
    Timestamp endedAt;
};

struct PreviousGameRow {
    AccountId account{};
    rules::Variant variant;
    Fingerprint fingerprint;
};

/// How many games with points a pair has started on one day. `account` is the lower id.
struct OpponentCountRow {
    AccountId account{};
    Day day;
    AccountId opponent{};
    int games = 0;
};

/// Puts a finished game for two into an account's history.
struct PlayedRow {
    AccountId account{};
    Timestamp endedAt;
    GameNumber game{};
    bool practice = false;  ///< From given moves. Such games are listed only on request.
};

/// `account` is the lower id, and `results` are its own.
struct AddHeadToHead {
    AccountId account{};
    AccountId opponent{};
    proto::Tally results;
};

struct LeaderboardId {
    std::string name;
    std::optional<Timestamp> expiresAt;
};

/// Adds a result to an account's entry, which is made if need be.
struct AddToLeaderboard {
    AccountId account{};
    LeaderboardId board;
    proto::Tally results;
    std::int64_t score = 0;
    bool replacesScore = false;  ///< Else `score` is added.
};

/// Takes a banned account off the leaderboards, or puts it back.
struct HideEntries {
    AccountId account{};
    bool hidden = true;
};

using StandingRecords = proto::List<AddToLeaderboard, StandingRow, LadderRow, UnlockRow, RatingRow, PreviousGameRow,
                                    OpponentCountRow, PlayedRow, AddHeadToHead, HideEntries>;

/// The part of these rows that is read with an account.
struct Standing {
    StandingRow row;
    std::vector<UnlockRow> unlocks;
    std::map<rules::Variant, RatingRow> ratings;
    std::map<rules::Variant, LadderRow> ladders;
    std::map<rules::Variant, Fingerprint> previousGames;
    Day opponentsDay;
    OpponentCounts opponents;  ///< On `opponentsDay`, and only those with a higher id.

    /// All zeros for a ladder that the account has not begun.
    [[nodiscard]] LadderRow ladderIn(const rules::Variant& variant) const {
        const auto found = ladders.find(variant);
        return found == ladders.end() ? LadderRow{.variant = variant} : found->second;
    }
};

struct NamesStartingWith {
    std::string prefix;
};

struct LeaderboardQuery {
    LeaderboardId board;
    proto::Ranking ranking = proto::Ranking::Points;
    int limit = 0;
    std::variant<std::monostate, Cursor, ByName, NamesStartingWith> place;  ///< The top, unless another is named.
};

/// The entries of an account and its friends, ranked among themselves.
struct FriendsBoardQuery {
    Who who;
    LeaderboardId board;
    proto::Ranking ranking = proto::Ranking::Points;
};

struct ProfileQuery {
    Who who;
    std::optional<Who> versus;
    Timestamp now;
};

struct GamesQuery {
    Who who;
    int limit = 0;
    std::optional<Cursor> cursor;
    bool twoSided = true;
    bool puzzles = false;
    std::optional<AccountId> asker;  ///< Others are not shown a puzzle that is secret `now`.
    Timestamp now;
    bool practice = false;  ///< Whether games from given moves are listed too.
};

struct RatingHistoryQuery {
    Who who;
    rules::Variant variant;
};

using StandingQueries = proto::List<LeaderboardQuery, FriendsBoardQuery, ProfileQuery, GamesQuery, RatingHistoryQuery>;

}  // namespace noughts::core
