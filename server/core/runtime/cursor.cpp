#include "server/core/runtime/cursor.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/text.hpp"

namespace noughts::core {

namespace {

/// Far beyond any score, time or id, and far from overflowing.
constexpr std::int64_t kLargest = std::int64_t{1} << 53;

std::optional<std::int64_t> wholeNumber(std::string_view text) {
    const auto number = integerIn<std::int64_t>(text);
    return number >= -kLargest && number <= kLargest ? number : std::nullopt;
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
