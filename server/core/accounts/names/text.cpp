#include "server/core/accounts/names/text.hpp"

#include <algorithm>
#include <memory>

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>

#include "server/core/accounts/names/unicode.hpp"

namespace noughts::core {

namespace {

using icu::Normalizer2;
using icu::UnicodeString;
using unicode::charactersOf;
using unicode::check;
using unicode::narrow;
using unicode::wide;

UnicodeString inForm(const Normalizer2* (*form)(UErrorCode&), const UnicodeString& text) {
    UErrorCode status = U_ZERO_ERROR;
    const Normalizer2* normalizer = form(status);
    check(status);
    UnicodeString result = normalizer->normalize(text, status);
    check(status);
    return result;
}

bool isIn(std::uint32_t categories, char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

bool isInvisible(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

constexpr std::uint32_t kLetterOrDigit = U_GC_L_MASK | U_GC_ND_MASK;
constexpr std::uint32_t kWordCharacter = kLetterOrDigit | U_GC_M_MASK;

/// The signs beyond ASCII that Unicode admits in identifiers (UTS #39), and the hyphen of Hebrew.
bool isVisibleJoiner(char32_t character) {
    if (character < 0x80 || isInvisible(character)) return false;
    UErrorCode status = U_ZERO_ERROR;
    const USet* joiners = uspoof_getInclusionSet(&status);
    check(status);
    return character == U'\u05be' || uset_contains(joiners, static_cast<UChar32>(character)) != 0;
}

bool isVirama(char32_t character) {
    constexpr int kViramaClass = 9;
    return u_getCombiningClass(static_cast<UChar32>(character)) == kViramaClass;
}

bool isJoinedUp(char32_t character) {
    const auto type = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_JOINING_TYPE);
    return type == U_JT_DUAL_JOINING || type == U_JT_LEFT_JOINING || type == U_JT_RIGHT_JOINING;
}

/// A zero-width joiner or non-joiner where it shapes letters: beside a virama, or within joined-up writing.
bool isShapingJoiner(std::u32string_view text, std::size_t at) {
    if ((text[at] != U'\u200c' && text[at] != U'\u200d') || at == 0) return false;
    const char32_t before = text[at - 1];
    const char32_t after = at + 1 < text.size() ? text[at + 1] : U' ';
    // Kurdish also ends a word with a heh and a non-joiner.
    return before == U'\u0647' || isVirama(before) || isVirama(after) ||
           ((isJoinedUp(before) || isIn(U_GC_MN_MASK, before)) && isJoinedUp(after));
}

std::unique_ptr<icu::Transliterator> latinToAscii() {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made(
        icu::Transliterator::createInstance("Latin-ASCII", UTRANS_FORWARD, status));
    check(status);
    return made;
}

}  // namespace

std::size_t codePoints(std::string_view text) {
    return static_cast<std::size_t>(wide(text).countChar32());
}

bool isAsciiText(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

void dropLastCodePoint(std::string& text) {
    while (U8_IS_TRAIL(text.back())) text.pop_back();
    text.pop_back();
}

std::string tidied(std::string_view text) {
    UnicodeString plain;
    for (char32_t character : charactersOf(wide(text))) {
        if (character == U'\u2018' || character == U'\u2019') character = U'\'';
        if (isIn(U_GC_ZS_MASK, character)) character = U' ';
        plain.append(static_cast<UChar32>(character));
    }
    return narrow(inForm(Normalizer2::getNFCInstance, plain.trim()));
}

std::string normalised(std::string_view text) {
    return narrow(inForm(Normalizer2::getNFKCInstance, wide(text)));
}

std::string folded(std::string_view text) {
    return narrow(inForm(Normalizer2::getNFKCCasefoldInstance, wide(text)));
}

std::string lettersAndDigits(std::string_view text) {
    if (isAsciiText(text)) {
        // Every finished game asks this of its players' names, and ICU takes a microsecond.
        std::string plain;
        for (const char byte : text) {
            if (u_isalnum(byte) != 0) plain += static_cast<char>(u_tolower(byte));
        }
        return plain;
    }
    UnicodeString kept;
    for (const char32_t character : charactersOf(inForm(Normalizer2::getNFKCCasefoldInstance, wide(text)))) {
        if (isIn(kWordCharacter, character)) kept.append(static_cast<UChar32>(character));
    }
    return narrow(kept);
}

std::string withPlainDigits(std::string_view text) {
    UnicodeString plain;
    for (const char32_t character : charactersOf(wide(text))) {
        const auto point = static_cast<UChar32>(character);
        plain.append(u_isdigit(point) != 0 ? '0' + u_charDigitValue(point) : point);
    }
    return narrow(plain);
}

std::string withoutInvisibles(std::string_view text) {
    UnicodeString kept;
    for (const char32_t character : charactersOf(wide(text))) {
        if (!isInvisible(character)) kept.append(static_cast<UChar32>(character));
    }
    return narrow(kept);
}

std::string unaccented(std::string_view text) {
    if (isAsciiText(text)) return std::string(text);
    static const auto kToAscii = latinToAscii();
    UnicodeString plain;
    for (const char32_t character : charactersOf(inForm(Normalizer2::getNFDInstance, wide(text)))) {
        if (isIn(U_GC_MN_MASK, character)) continue;
        UnicodeString letter(static_cast<UChar32>(character));
        // It is slow, and only the few Latin letters that do not decompose need it.
        if (character >= 0x80 && u_getIntPropertyValue(letter.char32At(0), UCHAR_SCRIPT) == USCRIPT_LATIN) {
            kToAscii->transliterate(letter);
        }
        plain.append(letter);
    }
    return narrow(plain);
}

std::string skeleton(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    static const icu::LocalUSpoofCheckerPointer kChecker(uspoof_open(&status));
    UnicodeString result;
    uspoof_getSkeletonUnicodeString(kChecker.getAlias(), 0, wide(text), result, &status);
    check(status);
    return narrow(result);
}

std::string asciiLookAlikes(std::string_view text) {
    std::string ascii;
    for (const char32_t character : charactersOf(inForm(Normalizer2::getNFKDInstance, wide(text)))) {
        const auto point = static_cast<UChar32>(character);
        if (isIn(U_GC_M_MASK, character) || isInvisible(character)) continue;
        const std::string look =
            character < 0x80 ? std::string(1, static_cast<char>(character)) : skeleton(narrow(UnicodeString(point)));
        const bool isAscii = !look.empty() && static_cast<unsigned char>(look[0]) < 0x80;
        ascii += isAscii ? look[0] : '?';
    }
    return ascii;
}

bool hasOnlyWordCharacters(std::string_view text, std::string_view punctuation) {
    const std::u32string characters = charactersOf(wide(text));
    for (std::size_t at = 0; at < characters.size(); ++at) {
        const char32_t each = characters[at];
        const bool isListed = each < 0x80 && punctuation.find(static_cast<char>(each)) != std::string_view::npos;
        if (!isIn(kWordCharacter, each) && !isListed && !isVisibleJoiner(each) && !isShapingJoiner(characters, at)) {
            return false;
        }
    }
    return true;
}

bool isOneIdeograph(std::string_view text) {
    const UnicodeString whole = wide(text);
    return whole.countChar32() == 1 && u_hasBinaryProperty(whole.char32At(0), UCHAR_IDEOGRAPHIC) != 0;
}

bool isOneLine(std::string_view text) {
    return std::ranges::none_of(charactersOf(wide(text)), [](char32_t character) {
        return isIn(U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK, character);
    });
}

bool steersTerminal(char32_t character) {
    return isIn(U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK, character) ||
           u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_BIDI_CONTROL) != 0;
}

bool hasLetterOrDigit(std::string_view text) {
    return std::ranges::any_of(charactersOf(wide(text)), [](char32_t character) {
        return isIn(kLetterOrDigit, character) && !isInvisible(character);
    });
}

std::optional<std::string> tidyLine(std::string_view text, std::size_t mostCharacters) {
    std::string line = text.size() <= kLongestTypedBytes ? tidied(text) : "";
    if (isOneLine(line) && hasLetterOrDigit(line) && codePoints(line) <= mostCharacters) return line;
    return std::nullopt;
}

std::string printable(std::string_view text) {
    UnicodeString safe;
    for (const char32_t character : charactersOf(wide(text))) {
        safe.append(steersTerminal(character) ? UChar32{0xfffd} : static_cast<UChar32>(character));
    }
    return narrow(safe);
}

}  // namespace noughts::core
