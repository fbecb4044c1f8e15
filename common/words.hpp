// English texts that clients show in the player's language. A script finds the calls of `translatable` and `phrase`,
// so their arguments are literals.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace noughts {

/// Marks a fixed text that is sent in English, and that clients look up by that text.
[[nodiscard]] constexpr std::string_view translatable(std::string_view english) {
    return english;
}

/// What stands for `{name}` in a phrase.
struct Argument {
    Argument(std::string_view called, std::string_view text) : name(called), value(std::string(text)) {}
    Argument(std::string_view called, std::integral auto number)
        : name(called), value(static_cast<std::int64_t>(number)) {}

    std::string name;
    std::variant<std::string, std::int64_t> value;

    bool operator==(const Argument&) const = default;
};

using Arguments = std::vector<Argument>;

struct Sentence;

/// An English text with a stable key. Only `phrase` makes one.
class Wording {
public:
    [[nodiscard]] constexpr std::string_view key() const { return key_; }
    [[nodiscard]] constexpr std::string_view english() const { return english_; }

    /// Such as `with({{"name", name}, {"count", 3}})`.
    [[nodiscard]] Sentence with(std::initializer_list<Argument> arguments) const;

    bool operator==(const Wording&) const = default;

private:
    constexpr Wording(std::string_view named, std::string_view text) : key_(named), english_(text) {}
    friend consteval Wording phrase(std::string_view key, std::string_view english);

    std::string_view key_;
    std::string_view english_;
};

/// One key has one text. That may hold `{name}` and `{name, plural, =0 {…} one {# …} other {# …}}`.
[[nodiscard]] consteval Wording phrase(std::string_view key, std::string_view english) {
    return {key, english};
}

/// @cond
namespace wording {

/// Takes `{…}` from the start of `rest`, and gives what is inside.
constexpr std::string_view takeBraced(std::string_view& rest) {
    std::size_t end = 1;
    for (int depth = 1; depth > 0 && end < rest.size(); ++end) {
        if (rest[end] == '{') ++depth;
        if (rest[end] == '}') --depth;
    }
    const std::string_view inside = rest.substr(1, end - 2);
    rest.remove_prefix(end);
    return inside;
}

/// The form of a plural for this number. `other` comes last.
constexpr std::string_view formFor(std::string_view number, std::string_view forms) {
    std::string_view form;
    for (auto brace = forms.find(" {"); brace != std::string_view::npos; brace = forms.find(" {")) {
        const std::string_view selector = forms.substr(0, brace).substr(forms.rfind(' ', brace - 1) + 1);
        forms.remove_prefix(brace + 1);
        form = takeBraced(forms);
        if (selector == "one" ? number == "1" : selector.starts_with('=') && selector.substr(1) == number) break;
    }
    return form;
}

/// An argument's value is only ever appended, so braces in it stay text.
inline void fill(std::string& out, std::string_view rest, const Arguments& arguments, std::string_view number = "#") {
    while (!rest.empty()) {
        if (rest.front() != '{') {
            out += rest.front() == '#' ? number : rest.substr(0, 1);
            rest.remove_prefix(1);
            continue;
        }
        const std::string_view inside = takeBraced(rest);
        const std::string_view name = inside.substr(0, inside.find(','));
        const auto found = std::ranges::find(arguments, name, &Argument::name);
        if (found == arguments.end()) {
            out.append("{").append(name).append("}");
        } else if (const auto* text = std::get_if<std::string>(&found->value)) {
            out += *text;
        } else if (const auto* integer = std::get_if<std::int64_t>(&found->value)) {
            const std::string digits = std::to_string(*integer);
            fill(out, name == inside ? "#" : formFor(digits, inside), arguments, digits);
        }
    }
}

}  // namespace wording
/// @endcond

/// A phrase with its arguments, and the English that they give.
struct Sentence {
    // NOLINTNEXTLINE(google-explicit-constructor): a phrase without arguments is a sentence.
    Sentence(Wording text, Arguments given = {}) : key(text.key()), arguments(std::move(given)) {
        wording::fill(english, text.english(), arguments);
    }

    std::string_view key;
    Arguments arguments;
    std::string english;

    bool operator==(const Sentence&) const = default;
};

inline Sentence Wording::with(std::initializer_list<Argument> arguments) const {
    return {*this, arguments};
}

}  // namespace noughts
