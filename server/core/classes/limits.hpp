#pragma once

#include "server/core/runtime/calendar.hpp"
#include "server/core/runtime/throttle.hpp"

namespace noughts::core::limits {

using namespace std::chrono_literals;

inline constexpr std::size_t kClassesOfAnAccount = 100;
inline constexpr std::size_t kPupilsOfAClass = 1000;
inline constexpr std::size_t kTeachersOfAClass = 20;
inline constexpr std::size_t kLongestClassName = 60;  ///< In code points, as is the next.
inline constexpr std::size_t kLongestRealName = 100;

// Of cards and join codes. docs/hosts/limits.md shows that these put guessing out of reach.
inline constexpr std::size_t kClassCodeLength = 12;
inline constexpr Rate kWrongCodesOfAddress{2000, 10s, {"wrong cards and join codes of an address"}};
inline constexpr Rate kWrongCodesOfConnection{10, 3s, {"wrong cards and join codes of a connection"}};

/// For how long a class that has no teacher keeps its real names.
inline constexpr std::chrono::days kUntaughtNamesLife{90};
static_assert(kUntaughtNamesLife.count() <= Calendar::kDaysKept);

}  // namespace noughts::core::limits
