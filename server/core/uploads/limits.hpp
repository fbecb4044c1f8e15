#pragma once

#include <algorithm>

#include "server/core/runtime/throttle.hpp"

namespace noughts::core::limits {

using namespace std::chrono_literals;

// Uploads have rates of their own, so that a class that is back from a holiday can still start new games.
inline constexpr Rate kUploadsOfAnAccount{1000, 1s, {"uploads of an account"}};
inline constexpr Rate kUploadsOfAnAddress{10'000, 50ms, {"uploads of an address"}};
inline constexpr std::size_t kMovesAsAnUpload = 100;  ///< A long game counts once more for each so many moves.

/// A longer age or duration is cut to this and not refused, because it may come of a device's wrong date.
inline constexpr std::chrono::days kLongestUploadAge{365};

/// An age or a duration that a device has reported, held within that limit.
[[nodiscard]] constexpr std::chrono::seconds boundedAge(int seconds) {
    return std::clamp<std::chrono::seconds>(std::chrono::seconds(seconds), {}, kLongestUploadAge);
}

}  // namespace noughts::core::limits
