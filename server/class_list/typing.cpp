#include "server/class_list/typing.hpp"

#include <unicode/uchar.h>

#include "server/core/accounts/names/unicode.hpp"

namespace noughts::lists {

std::string withAsciiCommas(std::string_view line) {
    auto text = core::unicode::wide(line);
    for (const char16_t comma : {u'\u060c', u'\u3001', u'\uff0c'}) {
        text.findAndReplace(icu::UnicodeString(comma), icu::UnicodeString(u", "));
    }
    return core::unicode::narrow(text);
}

std::string withPlainMarks(std::string_view list) {
    icu::UnicodeString plain;
    bool isInNumber = true;
    int digits = 0;
    for (const char32_t each : core::unicode::charactersOf(core::unicode::wide(list))) {
        const auto character = static_cast<UChar32>(each);
        if (u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0) continue;
        if (isInNumber && u_isdigit(character) != 0) {
            plain.append(static_cast<char16_t>(u'0' + u_charDigitValue(character)));
            ++digits;
            continue;
        }
        if (digits > 0 && (each == U'\u3001' || each == U'\uff0e')) {
            plain.append(u'.').append(u' ');
        } else {
            plain.append(character);
        }
        isInNumber = each == U'\n' || each == U'\r';
        digits = 0;
    }
    return core::unicode::narrow(plain);
}

}  // namespace noughts::lists
