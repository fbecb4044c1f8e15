#include "client/desktop/language/words.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "client/desktop/language/languages.hpp"

namespace noughts::desktop {

namespace {

bool hasRightToLeft(const std::string& text) {
    const auto wide = icu::UnicodeString::fromUTF8(text);
    for (std::int32_t at = 0; at < wide.length(); at = wide.moveIndex32(at, 1)) {
        const UCharDirection way = u_charDirection(wide.char32At(at));
        if (way == U_RIGHT_TO_LEFT || way == U_RIGHT_TO_LEFT_ARABIC || way == U_ARABIC_NUMBER) return true;
    }
    return false;
}

/// A full stop as wide as a Chinese character brings its own space.
bool endsInWideSign(const std::string& text) {
    const auto wide = icu::UnicodeString::fromUTF8(text);
    const int width = u_getIntPropertyValue(wide.char32At(wide.length() - 1), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

Words joinedBy(const std::string& between, std::initializer_list<Words> parts) {
    std::string shown;
    std::string english;
    for (const Words& part : parts) {
        if (part.empty()) continue;
        if (!shown.empty() && (between != " " || !endsInWideSign(shown))) shown += between;
        if (!english.empty()) english += between;
        shown += part.isolated();
        english += part.english();
    }
    return Words(shown, english, Words::Origin::Language);
}

}  // namespace

std::string Words::isolated() const {
    constexpr const char* kFirstStrongIsolate = "\xe2\x81\xa8";
    constexpr const char* kPopIsolate = "\xe2\x81\xa9";
    if (isTranslated() || empty() || !(language().rightToLeft || hasRightToLeft(shown_))) return shown_;
    return kFirstStrongIsolate + shown_ + kPopIsolate;
}

Words sideBySide(std::initializer_list<Words> labels) {
    return joinedBy(" · ", labels);
}

Words sentences(std::initializer_list<Words> each) {
    return joinedBy(" ", each);
}

}  // namespace noughts::desktop
