#include "server/class_list/words.hpp"

#include <algorithm>

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "server/core/accounts/names/text.hpp"

namespace noughts::lists {

Words wordsOf(std::string_view text) {
    const auto units = icu::UnicodeString::fromUTF8(text.substr(0, core::kLongestTypedBytes));
    Words words;
    icu::UnicodeString word;
    const auto endWord = [&] {
        std::string bytes;
        if (std::string plain = core::lettersAndDigits(word.toUTF8String(bytes)); !plain.empty()) {
            words.push_back(std::move(plain));
        }
        word.remove();
    };
    UChar32 last = ' ';
    for (int index = 0; index < units.length(); index = units.moveIndex32(index, 1)) {
        const UChar32 next = units.char32At(index);
        const bool inWord = (U_GET_GC_MASK(next) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK | U_GC_CF_MASK)) != 0;
        if (!inWord || u_isdigit(next) != u_isdigit(last) || (u_isupper(next) != 0 && u_islower(last) != 0)) endWord();
        if (inWord) word.append(next);
        last = next;
    }
    endWord();
    return words;
}

bool isAmong(std::string_view word, std::string_view list) {
    return list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

bool isNumber(std::string_view word) {
    return word.find_first_not_of("0123456789") == std::string_view::npos;
}

bool hasLetters(std::string_view cell) {
    return !std::ranges::all_of(wordsOf(cell), isNumber);
}

bool hasSeveralWords(std::string_view cell) {
    return cell.find_first_of(" ,") != std::string_view::npos || cell.find("\u00a0") != std::string_view::npos;
}

bool isMailAddress(std::string_view cell) {
    const auto at = cell.find('@');
    return at != std::string_view::npos && at > 0 && at + 1 < cell.size() && at == cell.rfind('@') &&
           cell.find_first_of(" ,;<") == std::string_view::npos;
}

bool looksLikeName(std::string_view cell) {
    constexpr std::size_t kMostWords = 8;
    constexpr std::string_view kTicks = " yes no true false ja nein nee oui non sí si sim não tak nie да нет none ok ";
    const Words words = wordsOf(cell);
    if (words.empty() || words.size() > kMostWords || cell.find_first_of("0123456789@:/%") != std::string_view::npos) {
        return false;
    }
    return words.size() > 1 || (words[0].size() > 1 && !isAmong(words[0], kTicks));
}

bool endsInSmallWord(std::string_view text) {
    const auto space = text.rfind(' ');
    return space != std::string_view::npos && u_isupper(icu::UnicodeString::fromUTF8(text).char32At(0)) != 0 &&
           isInSmallLetters(text.substr(space));
}

bool isInSmallLetters(std::string_view text) {
    const auto units = icu::UnicodeString::fromUTF8(text);
    bool hasSmall = false;
    for (int index = 0; index < units.length(); index = units.moveIndex32(index, 1)) {
        if (u_isupper(units.char32At(index)) != 0) return false;
        hasSmall |= u_hasBinaryProperty(units.char32At(index), UCHAR_CHANGES_WHEN_TITLECASED) != 0;
    }
    return hasSmall;
}

std::string excerpt(std::string_view cell) {
    constexpr std::size_t kLongest = 32;
    std::string text = core::printable(cell.substr(0, core::kLongestTypedBytes));
    if (core::codePoints(text) <= kLongest) return text;
    while (core::codePoints(text) > kLongest) core::dropLastCodePoint(text);
    return text + "...";
}

}  // namespace noughts::lists
