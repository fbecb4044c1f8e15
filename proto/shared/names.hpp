// The names by which the values of enums are sent and stored.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "common/ai/levels.hpp"
#include "common/basics.hpp"

namespace noughts::proto {

/// The wire names of an enum's values, in order.
template <class Enum>
inline constexpr std::array<std::string_view, 0> kNames{};

/// The schema's description of an enum whose names do not say it all.
template <class Enum>
inline constexpr std::string_view kMeaning{};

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

template <>
inline constexpr auto kNames<Side> = names("x", "o");

template <>
inline constexpr auto kNames<Reason> =
    names("line", "full", "count", "resign", "timeout", "abandoned", "agreed", "aborted", "reached", "hit", "stuck");

template <>
inline constexpr auto kNames<ai::Level> = names("easy", "medium", "hard", "ladder-1", "ladder-2", "ladder-3",
                                                "ladder-4", "ladder-5", "ladder-6", "ladder-7", "ladder-8");
template <>
inline constexpr std::string_view kMeaning<ai::Level> =
    "How well the computer plays. The steps of a ladder play only the games that have one.";

template <>
inline constexpr auto kNames<ai::Difficulty> = names("easy", "medium", "hard");

}  // namespace noughts::proto
