#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace noughts::core {

/// A place in a sorted list, which stays meaningful when the list changes.
struct Cursor {
    bool backward = false;  ///< Whether it asks for what comes before that place.
    std::int64_t key = 0;   ///< A score, or a time.
    std::int64_t id = 0;    ///< The account or game that breaks a tie.

    [[nodiscard]] std::string text() const;
    [[nodiscard]] static std::optional<Cursor> parse(std::string_view text);
};

}  // namespace noughts::core
