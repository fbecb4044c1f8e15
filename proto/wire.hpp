// How a message tells the codec of its fields: times, the names of enums, and marks on a field.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace noughts::proto {

/// A time span on the wire.
using Millis = std::chrono::milliseconds;
/// A moment, in UTC.
using Timestamp = std::chrono::sys_seconds;

/// The wire names of an enum's values, in order.
template <class Enum>
inline constexpr std::array<std::string_view, 0> kNames{};

template <class... Text>
constexpr std::array<std::string_view, sizeof...(Text)> names(Text... text) {
    return {text...};
}

/// What a client reads for a value that only later servers have.
template <class Enum>
inline constexpr Enum kUnknown = static_cast<Enum>(0xff);

/// The wire name of a value.
template <class Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < kNames<Enum>.size() ? kNames<Enum>[index] : "unknown";
}

/// The value with this wire name, if there is one.
template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> valueNamed(std::string_view name) {
    for (std::size_t i = 0; i < kNames<Enum>.size(); ++i) {
        if (kNames<Enum>[i] == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

/// The values that an integer field may have, both ends included.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

/// Marks a field that is left out, where others are null, when it has no value (or is false).
struct OmitEmpty {};

/// Marks a field of one move or of a list of them. `to` holds where each goes in the puzzle, and is empty in other
/// games.
template <class To>
struct GoingTo {
    To* to;
};
template <class To>
GoingTo(To*) -> GoingTo<To>;

}  // namespace noughts::proto
