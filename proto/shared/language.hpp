// How messages name a language: by a BCP 47 tag, such as "de", "es-MX" or "zh-Hans".
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "proto/shared/fields.hpp"

namespace noughts::proto {

inline constexpr std::size_t kLongestLanguageTag = 35;

/// The note of a request's field that says in which language names or passwords are made up.
inline constexpr const char* kLanguageOfWords =
    "A BCP 47 tag of up to 35 characters, for the words of generated names and passwords. Left out, it is the "
    "sender's setting. A language for which the server has no words gets English ones.";

/// Whether it has the shape of a tag: 2 to 8 letters, then any parts of 1 to 8 letters or digits, each after a hyphen.
[[nodiscard]] constexpr bool isLanguageTag(std::string_view text) {
    if (text.size() > kLongestLanguageTag) return false;
    for (bool isFirst = true;; isFirst = false) {
        const std::string_view part = text.substr(0, text.find('-'));
        const auto fits = [isFirst](char each) {
            return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') ||
                   (!isFirst && each >= '0' && each <= '9');
        };
        if (part.size() < (isFirst ? 2U : 1U) || part.size() > 8 || !std::ranges::all_of(part, fits)) return false;
        if (part.size() == text.size()) return true;
        text.remove_prefix(part.size() + 1);
    }
}

/// The sentence that refuses a request's `language`. Empty if that is a tag, empty or left out.
[[nodiscard]] inline std::string faultOfLanguage(const std::optional<std::string>& language) {
    if (!language || language->empty() || isLanguageTag(*language)) return {};
    return mustBe("language", R"(a language tag of up to 35 characters, such as "de" or "es-MX", or empty)");
}

}  // namespace noughts::proto
