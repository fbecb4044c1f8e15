#pragma once

#include "server/core/runtime/basics.hpp"

namespace noughts::core::limits {

using namespace std::chrono_literals;

inline constexpr int kOpenChallenges = 100;  ///< For each account.
inline constexpr int kOpenChallengesToAPerson = 3;
inline constexpr int kOpenOffers = 5;  ///< For each account.
inline constexpr std::chrono::days kChallengeLife{7};
inline constexpr Millis kWaitForAHouseBot = 5s;
inline constexpr std::size_t kLobbyEntries = 20;
inline constexpr Millis kLobbyInterval = 500ms;

}  // namespace noughts::core::limits
