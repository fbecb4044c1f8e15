// Long times in words.
#pragma once

#include <chrono>
#include <string>

namespace noughts {

/// Such as "90 minutes", "2 hours 30 minutes" or "6 days 23 hours". What is smaller than the second unit is left out.
[[nodiscard]] inline std::string durationInWords(std::chrono::minutes time) {
    using namespace std::chrono_literals;
    const auto counted = [](auto count, const char* unit) {
        return std::to_string(count) + ' ' + unit + (count == 1 ? "" : "s");
    };
    const auto rest = [&](auto count, const char* unit) { return count > 0 ? ' ' + counted(count, unit) : ""; };
    if (time < 2h) return counted(time.count(), "minute");
    if (time < 24h) return counted(time / 1h, "hour") + rest(time % 1h / 1min, "minute");
    return counted(time / 24h, "day") + rest(time % 24h / 1h, "hour");
}

}  // namespace noughts
