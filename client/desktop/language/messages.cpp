#include "client/desktop/language/messages.hpp"

#include <memory>
#include <optional>

#include <unicode/msgfmt.h>

#include "client/desktop/language/languages.hpp"

namespace noughts::desktop {

namespace {

constexpr std::size_t kMostPatterns = 4000;

/// Null if ICU cannot parse it.
const icu::MessageFormat* parsedPattern(std::string_view pattern, const std::string& locale) {
    static std::map<std::pair<std::string, std::string>, std::unique_ptr<icu::MessageFormat>> parsed;
    if (parsed.size() > kMostPatterns) parsed.clear();
    const auto [entry, isNew] = parsed.try_emplace({locale, std::string(pattern)});
    if (isNew) {
        UErrorCode status = U_ZERO_ERROR;
        entry->second = std::make_unique<icu::MessageFormat>(icu::UnicodeString::fromUTF8(pattern),
                                                             icu::Locale(locale.c_str()), status);
        if (status > U_ZERO_ERROR) entry->second.reset();
    }
    return entry->second.get();
}

/// Nothing if the pattern is faulty, or does not suit the arguments. `textOf` gives each argument's Words as a string.
std::optional<std::string> filledPattern(std::string_view pattern, const std::string& locale,
                                         const MessageArguments& arguments, const auto& textOf) {
    if (pattern.find_first_of("{'") == std::string_view::npos) return std::string(pattern);
    const icu::MessageFormat* format = parsedPattern(pattern, locale);
    if (format == nullptr) return std::nullopt;
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const MessageArgument& each : arguments) {
        names.push_back(icu::UnicodeString::fromUTF8(each.name));
        if (const auto* number = std::get_if<std::int64_t>(&each.value)) {
            values.emplace_back(*number);
        } else {
            values.emplace_back(icu::UnicodeString::fromUTF8(std::invoke(textOf, std::get<Words>(each.value))));
        }
    }
    icu::UnicodeString filled;
    UErrorCode status = U_ZERO_ERROR;
    format->format(names.data(), values.data(), static_cast<std::int32_t>(values.size()), filled, status);
    if (status > U_ZERO_ERROR) return std::nullopt;
    std::string text;
    return filled.toUTF8String(text);
}

std::optional<std::string> translationOf(std::string_view source, const MessageArguments& arguments) {
    const auto found = language().messages.find(source);
    if (found == language().messages.end()) return std::nullopt;
    return filledPattern(found->second, localeName(), arguments, &Words::isolated);
}

Words lookUp(std::string_view source, std::string_view text, const MessageArguments& arguments) {
    const auto inEnglish = [&](const auto& textOf) {
        // Without arguments it may be a later server's plain text, and no pattern.
        return (arguments.empty() ? std::nullopt : filledPattern(text, "en", arguments, textOf))
            .value_or(std::string(text));
    };
    const auto own = translationOf(source, arguments);
    return Words(own ? *own : inEnglish(&Words::isolated), inEnglish(&Words::english),
                 own ? Words::Origin::Language : Words::Origin::English);
}

}  // namespace

Words translated(std::string_view text, const MessageArguments& arguments) {
    return lookUp(text, text, arguments);
}

Words trIn(std::string_view context, std::string_view text, const MessageArguments& arguments) {
    return lookUp(std::string(context) + '\x04' + std::string(text), text, arguments);
}

Words phrased(const std::string& english, const std::string& key, const MessageArguments& arguments) {
    // In English, the server's own wording may be the newer one.
    const auto own =
        &language() == &languages().front() ? std::optional(english) : translationOf('\x04' + key, arguments);
    return Words(own.value_or(english), english, own ? Words::Origin::Language : Words::Origin::English);
}

Words reported(const std::string& english, const Words& gist) {
    Words report = translated(english);
    if (report.empty() || report.isTranslated() || &language() == &languages().front()) return report;
    return Words(sentences({gist, report}).shown(), english, Words::Origin::Language);
}

}  // namespace noughts::desktop
