// The core's limits and waiting times. docs/limits.md states them for operators and bot authors.
#pragma once

#include <chrono>
#include <cstddef>

#include "server/core/ids.hpp"

namespace noughts::core::limits {

using namespace std::chrono_literals;

// For each account
inline constexpr std::size_t kUnfinishedGames = 100;
inline constexpr std::size_t kUnfinishedGamesOfAHouseBot = 1000;
inline constexpr std::size_t kOpenChallenges = 100;
inline constexpr std::size_t kBots = 20;
inline constexpr std::size_t kBlocks = 500;
inline constexpr std::size_t kTokens = 50;
inline constexpr std::size_t kConnections = 100;
inline constexpr std::size_t kShortestPassword = 8;
inline constexpr std::size_t kLongestPassword = 128;

// For each pair of accounts
inline constexpr int kScoredGamesOfAPair = 50;  ///< In a UTC day.
inline constexpr int kOpenChallengesToAPerson = 3;

// For each connection
inline constexpr std::size_t kWatchedGames = 100;
inline constexpr std::size_t kRematchOffers = 100;

// For each address
inline constexpr std::size_t kPasswordTurns = 8;

// What counts against an address's rate of new games
inline constexpr std::size_t kGivenMovesAsAGame = 10;
inline constexpr int kGamesAsATournament = 20;

// For the whole service
inline constexpr std::size_t kPasswordJobs = 256;
inline constexpr std::size_t kBrowseJobs = 1024;
inline constexpr std::size_t kHintJobs = 256;
inline constexpr std::size_t kPuzzleJobs = 128;
inline constexpr std::size_t kReviewJobs = 24;
inline constexpr std::size_t kLoads = 20'000;
inline constexpr std::size_t kHeldMessages = 20'000;
inline constexpr std::size_t kLobbyEntries = 20;
inline constexpr std::size_t kLiveGames = 12;

inline constexpr Millis kComeback = 60s;      ///< How long timers wait for a player after a restart or a long stall.
inline constexpr Millis kCredit = 500ms;      ///< The most of a round trip that is given back for one move.
inline constexpr Millis kMeasuring = 3s;      ///< A connection's round trip is measured at most this often.
inline constexpr Millis kSilence = 3s;        ///< A connection that shows a timed game is pinged after this long.
inline constexpr Millis kAnswer = 2s;         ///< Without an answer in this time, it no longer looks.
inline constexpr Millis kShortStall = 250ms;  ///< A longer freeze or commit stops the time.
inline constexpr Millis kLongStall = 2s;      ///< From this length, a stall interrupts games as a restart does.
inline constexpr Millis kWaitForAHouseBot = 5s;
inline constexpr Millis kLobbyInterval = 500ms;
inline constexpr std::chrono::minutes kSetupCodeLife{30};  ///< It stays in the log, which may be passed on.
inline constexpr std::chrono::days kLinkLife{1};
inline constexpr std::chrono::days kChallengeLife{7};
inline constexpr std::chrono::days kUnusedTokenLife{90};
inline constexpr std::chrono::days kLongestBoardPeriod{31};

}  // namespace noughts::core::limits
