// Numbers, dates, times and lists as a player reads them.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "client/desktop/language/words.hpp"

namespace noughts::desktop {

/// "1,200".
[[nodiscard]] Words figureOf(std::int64_t number);
/// "May 3, 2027, 2:05 PM", in this computer's zone.
[[nodiscard]] Words dayAndTime(std::chrono::sys_seconds moment);
/// "90 minutes", or from two hours on the two largest units: "6 days, 23 hours".
[[nodiscard]] Words lengthInWords(std::chrono::minutes time);
/// The two largest units, rounded up, for a clock's face: "3d 0h", "5h 20m" or "12m".
[[nodiscard]] Words lengthInBrief(std::chrono::minutes time);
/// "Ada, Ben, and Cy".
[[nodiscard]] Words listOf(const std::vector<Words>& items);
/// Whether `one` stands before `another` in the language's alphabet.
[[nodiscard]] bool sortsBefore(const std::string& one, const std::string& another);

}  // namespace noughts::desktop
