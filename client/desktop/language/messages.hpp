// Looks messages up in the player's language. docs/contributors/languages.md says how to write them.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/desktop/language/words.hpp"

namespace noughts::desktop {

/// A number is written as the locale writes it. A string is someone's own text, and stays as it is.
struct MessageArgument {
    MessageArgument(std::string called, std::integral auto number)
        : name(std::move(called)), value(static_cast<std::int64_t>(number)) {}
    MessageArgument(std::string called, Words text) : name(std::move(called)), value(std::move(text)) {}
    MessageArgument(std::string called, const std::string& text) : name(std::move(called)), value(asIs(text)) {}
    /// English goes in the message itself.
    MessageArgument(std::string called, const char* text) = delete;

    std::string name;
    std::variant<std::int64_t, Words> value;
};

using MessageArguments = std::vector<MessageArgument>;

/// A fixed text that the catalogue has from elsewhere: a lesson, or one that is marked as translatable.
[[nodiscard]] Words translated(std::string_view text, const MessageArguments& arguments = {});

/// As `tr`, for English words that mean different things in different places.
[[nodiscard]] Words trIn(std::string_view context, std::string_view text, const MessageArguments& arguments = {});

/// `text` is a literal in ICU's message format.
template <std::size_t Length>
[[nodiscard]] Words tr(const char (&text)[Length], const MessageArguments& arguments = {}) {
    return translated(text, arguments);
}

/// What the server has worded as `english`. A key that this release does not know leaves it so.
[[nodiscard]] Words phrased(const std::string& english, const std::string& key, const MessageArguments& arguments);

/// A technical report. If the catalogue lacks it, a reader of another language is told the `gist` first.
[[nodiscard]] Words reported(const std::string& english, const Words& gist);

}  // namespace noughts::desktop
