// Taking typed lines apart.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "client/cli/system/terminal.hpp"
#include "common/text.hpp"

namespace noughts::cli {

/// The pieces between any run of spaces and commas.
[[nodiscard]] inline std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of(" \t\r\n,"), text.size());
        if (end > 0) words.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return words;
}

/// The integers with which `text` starts.
[[nodiscard]] inline std::vector<int> leadingIntegers(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view word : wordsOf(text)) {
        const auto number = integerIn(word);
        if (!number) break;
        numbers.push_back(*number);
    }
    return numbers;
}

/// The start of `text` in quotes, for a message. It is made printable here, as a NUL would end an exception's text.
[[nodiscard]] inline std::string quote(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    const std::string shown = printable(text);
    if (shown.size() <= kLongest) return '"' + shown + '"';
    std::size_t end = kLongest;
    while ((shown[end] & 0xc0) == 0x80) --end;
    return '"' + shown.substr(0, end) + "...\"";
}

}  // namespace noughts::cli
