#include "server/core/runtime/cursor.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

namespace noughts::core {

namespace {

/// Far beyond any score, time or id, and far from overflowing.
constexpr std::int64_t kLargest = std::int64_t{1} << 53;

std::optional<std::int64_t> wholeNumber(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number > kLargest || number < -kLargest) {
        return std::nullopt;
    }
    return number;
}

}  // namespace

std::string Cursor::text() const {
    // A step from a cursor at the limit can pass it. Nothing stands out there, so the place is the same.
    const auto readable = [](std::int64_t number) { return std::clamp(number, -kLargest, kLargest); };
    return fmt::format("{}{}_{}", backward ? 'b' : 'a', readable(key), readable(id));
}

std::optional<Cursor> Cursor::parse(std::string_view text) {
    const auto gap = text.find('_');
    if (gap == std::string_view::npos || (text[0] != 'a' && text[0] != 'b')) return std::nullopt;
    const auto key = wholeNumber(text.substr(1, gap - 1));
    const auto id = wholeNumber(text.substr(gap + 1));
    if (!key || !id) return std::nullopt;
    return Cursor{text[0] == 'b', *key, *id};
}

}  // namespace noughts::core
