// What is stored of an account's play: counts, ratings, achievements and leaderboard entries.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/games/catalogue.hpp"
#include "common/rating/glicko2.hpp"
#include "proto/standing/profile.hpp"
#include "server/core/ids.hpp"
#include "server/core/meetings.hpp"

namespace noughts::core {

/// A day in UTC.
using Day = std::chrono::sys_days;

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
    int ladder = 0;  ///< The highest step beaten.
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

/// Hashes of a game's final board and of its moves.
struct Fingerprint {
    std::int64_t board = 0;
    std::int64_t moves = 0;
};

struct PreviousGameRow {
    AccountId account{};
    rules::Variant variant;
    Fingerprint fingerprint;
};

/// How many games with points a pair has started on one day. `account` is the lower id.
struct MeetingRow {
    AccountId account{};
    std::chrono::sys_days day;
    AccountId opponent{};
    int games = 0;
};

/// An account's record in the daily puzzle.
struct DailyRow {
    AccountId account{};
    Day tried;                 ///< The day of its latest attempt.
    std::optional<int> moves;  ///< Those of that day's first attempt, once it has won.
    Day solved;                ///< The last day of its streak.
    int streak = 0;
    int bestStreak = 0;
    int streakBefore = 0;  ///< The one that ended two days before `solved`, which a win after midnight can still join.
};

struct Standing {
    StandingRow row;
    DailyRow daily;
    std::vector<UnlockRow> unlocks;
    std::map<rules::Variant, RatingRow> ratings;
    std::map<rules::Variant, Fingerprint> previousGames;
    std::chrono::sys_days meetingDay;
    Meetings meetings;  ///< On `meetingDay`, with accounts of a higher id.
};

/// Puts a finished game into an account's history.
struct PlayedRow {
    AccountId account{};
    Timestamp endedAt;
    GameNumber game{};
    bool practice = false;  ///< From given moves. Such games are listed only on request.
};

/// The same for a puzzle.
struct PuzzlePlayedRow : PlayedRow {
    Timestamp secretUntil;
};

/// `account` is the lower id, and `results` are its own.
struct AddHeadToHead {
    AccountId account{};
    AccountId opponent{};
    proto::Tally results;
};

/// One leaderboard.
struct Board {
    std::string name;
    std::optional<Timestamp> expiresAt;
};

/// Adds a result to an account's entry, which is made if need be.
struct AddToBoard {
    AccountId account{};
    Board board;
    proto::Tally results;
    std::int64_t score = 0;
    bool replacesScore = false;  ///< Else `score` is added.
};

}  // namespace noughts::core
