// What the fuzz targets share. Each is built twice: for libFuzzer by scripts/fuzz, and as a test that replays its
// seeds.
#pragma once

#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace noughts::fuzz {

/// Fails the input unless this property holds. No parser catches a logic_error.
inline void require(bool holds, const char* property) {
    if (!holds) throw std::logic_error(std::string("It is not true that ") + property);
}

/// Takes a line and its LF off the front of `input`.
inline std::string_view takeLine(std::string_view& input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(line.size() + 1, input.size()));
    return line;
}

/// A target may cover several parsers. An input chooses one of the lesser ones by a first line, which this takes off.
[[nodiscard]] inline bool isFor(std::string_view parser, std::string_view& input) {
    std::string_view rest = input;
    if (takeLine(rest) != parser) return false;
    input = rest;
    return true;
}

/// Whether it is UTF-8, and `allows` each of its characters.
[[nodiscard]] bool isUtf8With(std::string_view text, auto allows) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t at = 0; at < text.size();) {
        UChar32 character = 0;
        U8_NEXT(bytes, at, text.size(), character);  // NOLINT: ICU's macro.
        if (character < 0 || !allows(character)) return false;
    }
    return true;
}

[[nodiscard]] inline bool isUtf8(std::string_view text) {
    return isUtf8With(text, [](UChar32) { return true; });
}

/// Whether it is one line of UTF-8 with nothing that a terminal obeys.
[[nodiscard]] inline bool isFitForTerminal(std::string_view text) {
    return isUtf8With(text, [](UChar32 each) {
        return each >= ' ' && (each < 0x7f || each > 0x9f) && (each < 0x2028 || each > 0x202e);
    });
}

[[nodiscard]] inline bool isSentence(std::string_view text) {
    return isUtf8(text) && text.ends_with('.');
}

/// Called by libFuzzer with each input.
void runTarget(std::string_view input);

}  // namespace noughts::fuzz

// NOUGHTS_FUZZ_TARGET(NAME, FUNCTION) ends a target's file, in namespace noughts::fuzz.
#ifdef NOUGHTS_LIBFUZZER
#define NOUGHTS_FUZZ_TARGET(name, function)  \
    void runTarget(std::string_view input) { \
        function(input);                     \
    }
#else
#include "tests/fuzz/replay.hpp"
#define NOUGHTS_FUZZ_TARGET(name, function) \
    TEST(FuzzSeeds, name) {                 \
        replaySeeds(#name, function);       \
    }
#endif
