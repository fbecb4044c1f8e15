// The limits and waiting times of tournaments. docs/hosts/limits.md and docs/players/tournaments.md state them.
#pragma once

#include "proto/tournaments/tournament.hpp"
#include "server/core/runtime/limits.hpp"

namespace noughts::core::limits {

inline constexpr std::size_t kTournaments = 5000;
inline constexpr int kEntrants = 20'000;  ///< Of all unfinished tournaments.
inline constexpr std::size_t kTournamentsOfAnAccount = 50;
inline constexpr int kOrganisedTournaments = 10;
inline constexpr std::size_t kTournamentsOfAClass = 5;
inline constexpr int kTournamentsOfASeason = 500;
inline constexpr int kWatchedTournaments = 10;
inline constexpr int kRemovedPlayers = 200;     ///< More than these take up places.
inline constexpr int kGamesAsATournament = 20;  ///< Against the rate of new games.
inline constexpr std::size_t kLongestTournamentName = 60;

[[nodiscard]] constexpr int playersOfATournament(proto::TournamentFormat format,
                                                 proto::RankedBy rankedBy = proto::RankedBy::Points) {
    if (rankedBy == proto::RankedBy::Strength) return 250;
    if (format == proto::TournamentFormat::Arena) return 2000;
    return format == proto::TournamentFormat::Swiss ? 500 : 64;
}

/// A ladder spreads so many games with bots over its length, at most.
inline constexpr int kGamesOfALadder = 30'000;
inline constexpr std::chrono::minutes kLongestArenaForPoints = 24h;

inline constexpr int kWatchedStandings = 50;
inline constexpr std::size_t kShortStandings = 200;  ///< More lines are slow to encode, and have a rate of their own.
inline constexpr std::size_t kTournamentsOfAPage = 50;
inline constexpr int kExportedTournaments = 1000;
inline constexpr Millis kStandingsInterval = 1s;

/// A tournament starts so many games at a time, and lets other games move in between.
inline constexpr std::size_t kGamesOfAPortion = 8;
inline constexpr Millis kBetweenPortions = 4ms;

inline constexpr Millis kDefaultBreak = 10s;
inline constexpr Millis kWaitForANewOpponent = 10s;
inline constexpr Millis kWaitForTheMissing = 5min;
inline constexpr Millis kWaitForAnyone = 1h;
inline constexpr Millis kGathering = 10s;             ///< After a wait for the missing, for the rest of them.
inline constexpr Millis kArenaTimeSaving = 5s;        ///< A crash gives an arena back this much time at most.
inline constexpr Millis kLongArenaTimeSaving = 1min;  ///< The same for one of over a day.
inline constexpr Millis kLatestStart = 1h;  ///< After its set time, a tournament may start by itself for so long.
inline constexpr Millis kWeeklyOpensBefore = 15min;
inline constexpr Millis kLookForWeeklies = 30s;
inline constexpr std::chrono::days kUnattendedTournamentLife{7};

}  // namespace noughts::core::limits
