#include "server/core/accounts/names/lookalikes.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>
#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>
#include <unicode/uversion.h>

#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/names/unicode.hpp"

namespace noughts::core {

namespace {

/// Raise it with any change to what lookOf() gives.
constexpr int kRecipeOfLooks = 1;

/// A Cyrillic В looks like B, but its small form is not like b, and so on. So a skeleton is taken in each case.
std::string lookInEveryCase(char32_t character) {
    const std::string small = folded(skeleton(unicode::narrow(icu::UnicodeString(static_cast<UChar32>(character)))));
    const std::string capital = unicode::narrow(unicode::wide(skeleton(small)).toUpper(icu::Locale::getRoot()));
    return skeleton(folded(skeleton(capital)));
}

std::string lookOfCharacter(char32_t character) {
    static const auto kOfAscii = [] {
        std::array<std::string, 0x80> looks;
        for (char32_t each = 0; each < looks.size(); ++each) looks[each] = lookInEveryCase(each);
        return looks;
    }();
    return character < kOfAscii.size() ? kOfAscii[character] : lookInEveryCase(character);
}

/// What a page shows of a name.
std::u32string shownCharacters(std::string_view name) {
    std::u32string shown;
    for (const char32_t each : unicode::charactersOf(unicode::wide(normalised(withoutInvisibles(name))))) {
        if (each != U' ' || !shown.ends_with(U' ')) shown += each;
    }
    return shown;
}

int scriptOf(char32_t character) {
    return u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_SCRIPT);
}

bool isOfEveryScript(char32_t character) {
    return scriptOf(character) == USCRIPT_COMMON || scriptOf(character) == USCRIPT_INHERITED;
}

/// The script behind each byte of the name's look. Digits and accents have that of the name's first letter.
std::vector<int> scriptsOf(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    const USet* recommended = uspoof_getRecommendedSet(&status);
    unicode::check(status);

    const std::u32string shown = shownCharacters(name);
    const auto firstLetter = std::ranges::find_if_not(shown, isOfEveryScript);
    const int ofTheName = firstLetter != shown.end() ? scriptOf(*firstLetter) : USCRIPT_LATIN;
    std::vector<int> scripts;
    for (const char32_t each : shown) {
        const auto point = static_cast<UChar32>(each);
        int script = isOfEveryScript(each) ? ofTheName : scriptOf(each);
        if (uset_contains(recommended, point) == 0) script = -u_foldCase(point, U_FOLD_CASE_DEFAULT);
        scripts.insert(scripts.end(), lookOfCharacter(each).size(), script);
    }
    return scripts;
}

}  // namespace

std::string lookOf(std::string_view name) {
    std::string look;
    for (const char32_t each : shownCharacters(name)) look += lookOfCharacter(each);
    return look;
}

bool areLookalikes(std::string_view one, std::string_view another) {
    if (isAsciiText(one) && isAsciiText(another)) return false;
    return lookOf(one) == lookOf(another) && scriptsOf(one) != scriptsOf(another);
}

std::string editionOfLooks() {
    UVersionInfo version{};
    u_getVersion(version);
    return fmt::format("recipe {}, ICU {}.{}", kRecipeOfLooks, int{version[0]}, int{version[1]});
}

}  // namespace noughts::core
