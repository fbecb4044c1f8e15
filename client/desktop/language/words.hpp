// Text for the player to read. Widgets take nothing else, so a literal cannot reach the screen past the catalogue.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>

namespace noughts::desktop {

/// Screens get these from `tr`, from the formats, or from `asIs`.
class Words {
public:
    enum class Origin : std::uint8_t {
        Language,  ///< It is in the player's language.
        English,   ///< The catalogue lacks it.
        Verbatim,  ///< It is a name, a code or an address.
    };

    Words() = default;
    explicit Words(std::string shown, std::string english, Origin origin)
        : shown_(std::move(shown)), english_(std::move(english)), origin_(origin) {}

    [[nodiscard]] const std::string& shown() const { return shown_; }
    /// The same in any language, so that controls are known by it.
    [[nodiscard]] const std::string& english() const { return english_; }
    /// What is shown, in a form that neither reorders the text around it nor is reordered by that.
    [[nodiscard]] std::string isolated() const;
    [[nodiscard]] bool isVerbatim() const { return origin_ == Origin::Verbatim; }
    [[nodiscard]] bool isTranslated() const { return origin_ == Origin::Language; }
    [[nodiscard]] bool empty() const { return shown_.empty(); }
    void clear() { *this = {}; }

    bool operator==(const Words&) const = default;

private:
    std::string shown_;
    std::string english_;
    Origin origin_ = Origin::Language;
};

/// Text that is the same in every language: a name, a code, an address.
[[nodiscard]] inline Words asIs(const std::string& text) {
    return Words(text, text, Words::Origin::Verbatim);
}

/// Labels that each stand alone: "Super · No clock". Empty ones are left out.
[[nodiscard]] Words sideBySide(std::initializer_list<Words> labels);
/// Whole sentences, one after another. Empty ones are left out.
[[nodiscard]] Words sentences(std::initializer_list<Words> each);

}  // namespace noughts::desktop
