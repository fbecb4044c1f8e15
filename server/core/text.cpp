#include "server/core/text.hpp"

#include <algorithm>
#include <stdexcept>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

namespace noughts::core {

namespace {

using icu::Normalizer2;
using icu::UnicodeString;

void check(UErrorCode status) {
    if (status > U_ZERO_ERROR) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

UnicodeString wide(std::string_view text) {
    return UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::string narrow(const UnicodeString& text) {
    std::string bytes;
    text.toUTF8String(bytes);
    return bytes;
}

UnicodeString inForm(const Normalizer2* (*form)(UErrorCode&), const UnicodeString& text) {
    UErrorCode status = U_ZERO_ERROR;
    const Normalizer2* normalizer = form(status);
    check(status);
    UnicodeString result = normalizer->normalize(text, status);
    check(status);
    return result;
}

std::u32string charactersOf(const UnicodeString& text) {
    std::u32string characters;
    for (int32_t index = 0; index < text.length(); index = text.moveIndex32(index, 1)) {
        characters += static_cast<char32_t>(text.char32At(index));
    }
    return characters;
}

bool isIn(std::uint32_t categories, char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

bool isInvisible(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

constexpr std::uint32_t kLetterOrDigit = U_GC_L_MASK | U_GC_ND_MASK;
constexpr std::uint32_t kWordCharacter = kLetterOrDigit | U_GC_M_MASK;

}  // namespace

std::size_t codePoints(std::string_view text) {
    return static_cast<std::size_t>(wide(text).countChar32());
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
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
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

std::string withoutInvisibles(std::string_view text) {
    UnicodeString kept;
    for (const char32_t character : charactersOf(wide(text))) {
        if (!isInvisible(character)) kept.append(static_cast<UChar32>(character));
    }
    return narrow(kept);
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
    return std::ranges::all_of(charactersOf(wide(text)), [&](char32_t character) {
        return isIn(kWordCharacter, character) ||
               (character < 0x80 && punctuation.find(static_cast<char>(character)) != std::string_view::npos);
    });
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

}  // namespace noughts::core
