// Limits that hold for all requests. docs/hosts/limits.md states them, and each feature's own.
#pragma once

#include "server/core/runtime/basics.hpp"

namespace noughts::core::limits {

using namespace std::chrono_literals;

inline constexpr std::size_t kPasswordTurns = 8;  ///< For each address.
inline constexpr std::size_t kLoads = 20'000;
inline constexpr std::size_t kHeldMessages = 20'000;
inline constexpr Millis kShortStall = 250ms;  ///< A longer freeze or commit stops the time.
inline constexpr Millis kLongStall = 2s;      ///< From this length, a stall interrupts play as a restart does.

}  // namespace noughts::core::limits
