#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace noughts::app {

/// The word that `typed` is a likely misspelling of, or else one that starts or ends like it.
[[nodiscard]] std::optional<std::string_view> likeliest(std::string_view typed,
                                                        std::span<const std::string_view> words);

/// Someone's text in quotes, fit for one line on a terminal.
[[nodiscard]] std::string inQuotes(std::string_view text);

}  // namespace noughts::app
