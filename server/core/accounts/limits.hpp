#pragma once

#include "server/core/runtime/calendar.hpp"
#include "server/core/runtime/throttle.hpp"

namespace noughts::core::limits {

using namespace std::chrono_literals;

// For each account
inline constexpr std::size_t kBots = 20;
inline constexpr std::size_t kBlocks = 500;
inline constexpr std::size_t kTokens = 50;
inline constexpr std::size_t kConnections = 100;
inline constexpr std::size_t kShortestPassword = 8;
inline constexpr std::size_t kLongestPassword = 128;

inline constexpr Rate kNewAccounts{150, 10s, {"new accounts of an address"}};

inline constexpr std::chrono::minutes kSetupCodeLife{30};  ///< It stays in the log, which may be passed on.
inline constexpr std::chrono::days kLinkLife{1};
inline constexpr std::chrono::days kUnusedTokenLife{90};
static_assert(kUnusedTokenLife.count() <= Calendar::kDaysKept);

}  // namespace noughts::core::limits
