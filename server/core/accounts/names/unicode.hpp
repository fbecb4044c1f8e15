// Between our UTF-8 and ICU's strings and errors. Only the core's own sources include this.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include <unicode/unistr.h>

namespace noughts::core::unicode {

inline void check(UErrorCode status) {
    if (status > U_ZERO_ERROR) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

[[nodiscard]] inline icu::UnicodeString wide(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

[[nodiscard]] inline std::string narrow(const icu::UnicodeString& text) {
    std::string bytes;
    text.toUTF8String(bytes);
    return bytes;
}

[[nodiscard]] inline std::u32string charactersOf(const icu::UnicodeString& text) {
    std::u32string characters;
    for (int32_t index = 0; index < text.length(); index = text.moveIndex32(index, 1)) {
        characters += static_cast<char32_t>(text.char32At(index));
    }
    return characters;
}

}  // namespace noughts::core::unicode
