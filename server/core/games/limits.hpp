#pragma once

#include "server/core/runtime/throttle.hpp"

namespace noughts::core::limits {

using namespace std::chrono_literals;

// For each account
inline constexpr std::size_t kUnfinishedGames = 100;
inline constexpr std::size_t kUnfinishedGamesOfAHouseBot = 1000;
inline constexpr int kGamesByDays = 50;  ///< Among the unfinished ones, so that they leave room for other games.

// For each connection
inline constexpr std::size_t kWatchedGames = 100;
inline constexpr std::size_t kRematchOffers = 100;

/// For what leaves rows on the disk. One short game counts once.
inline constexpr Rate kNewGames{3000, 50ms, {"new games of an address"}};
inline constexpr std::size_t kGivenMovesAsAGame = 10;
inline constexpr Rate kReviews{40, 3s, {"reviews of an address"}};

inline constexpr std::chrono::days kClaimAfter{14};
/// For this long after a game, its players may offer a rematch even to one who takes no challenges from them.
inline constexpr std::chrono::minutes kRematchIsNoChallenge{10};

inline constexpr std::size_t kLiveGames = 12;
inline constexpr Millis kLiveGamesInterval = 500ms;

inline constexpr Millis kComeback = 60s;  ///< How long timers wait for a player after a restart or a long stall.
inline constexpr Millis kCredit = 500ms;  ///< The most of a round trip that is given back for one move.
inline constexpr Millis kMeasuring = 3s;  ///< A connection's round trip is measured at most this often.
inline constexpr Millis kReprieve = 5ms;  ///< For reading the sockets, when a strict limit ran out in a busy server.
inline constexpr Millis kSilence = 3s;    ///< A connection that shows a timed game is pinged after this long.
inline constexpr Millis kAnswer = 2s;     ///< Without an answer in this time, it no longer looks.

}  // namespace noughts::core::limits
