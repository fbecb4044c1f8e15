// Taking ASCII text apart.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace noughts {

/// Without any of the `outer` characters at either end.
[[nodiscard]] constexpr std::string_view trimmed(std::string_view text, std::string_view outer = " \t\r\n") {
    const auto first = text.find_first_not_of(outer);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(outer) - first + 1);
}

[[nodiscard]] inline std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& each : lower) {
        if (each >= 'A' && each <= 'Z') each = static_cast<char>(each - 'A' + 'a');
    }
    return lower;
}

/// The integer that is the whole of `text`, if the type can hold it.
template <class Integer = int>
[[nodiscard]] std::optional<Integer> integerIn(std::string_view text) {
    Integer number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace noughts
