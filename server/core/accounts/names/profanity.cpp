#include "server/core/accounts/names/profanity.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <unicode/uchar.h>

#include "proto/shared/names.hpp"
#include "server/core/accounts/names/rude_words.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/names/unicode.hpp"

namespace noughts::core {

namespace {

/// The letters that each digit is used for.
constexpr auto kDigitsAsLetters = proto::names("o", "il", "z", "e", "a", "s", "g", "t", "b", "g");

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isCapital(char character) {
    return character >= 'A' && character <= 'Z';
}

template <class Text>
std::vector<Text> entriesOf(Text list) {
    std::vector<Text> entries;
    while (!list.empty()) {
        entries.push_back(list.substr(0, list.find(' ')));
        list.remove_prefix(std::min(list.size(), entries.back().size() + 1));
    }
    return entries;
}

using Words = std::vector<std::string_view>;

/// A list of beginnings or endings, of which a word may also have none.
Words noneOr(std::string_view list) {
    Words words = entriesOf(list);
    words.emplace_back();
    return words;
}

/// A list of ASCII words, filed under each character that can stand for their first, so that few need trying.
class WordIndex {
public:
    void add(std::string_view list) {
        for (const auto word : entriesOf(list)) {
            byFirst_.at(word.front()).push_back(word);
            for (std::size_t digit = 0; digit < kDigitsAsLetters.size(); ++digit) {
                if (kDigitsAsLetters[digit].find(word.front()) != std::string_view::npos) {
                    byFirst_['0' + digit].push_back(word);
                }
            }
        }
    }

    [[nodiscard]] const Words& startingWith(char first) const { return byFirst_.at(first); }

private:
    std::array<Words, 0x80> byFirst_;
};

/// The words of one language that count only on their own, with what that language joins to them.
struct WholeWords {
    WordIndex stems;
    Words beginnings;
    Words endings;
};

/// Every language's words in Latin letters.
struct LatinLists {
    LatinLists() {
        for (const auto& [latin, native] : rude::kLanguages) {
            inAnyWord.add(latin.inAnyWord);
            alsoInNames.add(latin.alsoInNames);
            abbreviations.add(latin.abbreviations);
            innocent.add(latin.innocent);
            for (const auto name : entriesOf(latin.accentedNames)) accentedNames.push_back(name);
            asAWord.push_back({{}, noneOr(latin.beginnings), noneOr(latin.endings)});
            asAWord.back().stems.add(latin.asAWord);
        }
    }

    WordIndex inAnyWord;
    WordIndex alsoInNames;
    WordIndex abbreviations;
    WordIndex innocent;
    std::vector<WholeWords> asAWord;
    Words accentedNames;
    Words endingsOfNames = entriesOf(rude::kEndingsOfNames);
};

void replaceAll(std::string& text, std::string_view part, std::string_view with) {
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at)) {
        text.replace(at, part.size(), with);
    }
}

/// asciiLookAlikes(), but with ss for ß, and without the names that would turn rude by losing their accents.
std::string inAscii(std::string_view name, const Words& accentedNames) {
    std::string text(name);
    if (isAsciiText(text)) return text;
    for (const auto accented : accentedNames) replaceAll(text, accented, "?");
    for (const auto* sharpS : {"ß", "ẞ"}) replaceAll(text, sharpS, "ss");
    return asciiLookAlikes(text);
}

/// A name as one run of small letters and digits, and the places where its words start and end.
class LatinSpelling {
public:
    LatinSpelling(std::string_view name, const LatinLists& lists) : lists_(lists) {
        char last = ' ';
        for (const char next : inAscii(name, lists_.accentedNames)) {
            const bool kept = isDigit(next) || isCapital(next) || (next >= 'a' && next <= 'z') || next == '?';
            if (kept) {
                edges_.push_back(last == ' ' || isDigit(next) != isDigit(last) ||
                                 (isCapital(next) && !isCapital(last)));
                gaps_.push_back(last == ' ');
                text_ += isCapital(next) ? static_cast<char>(next - 'A' + 'a') : next;
            }
            last = kept ? next : ' ';
        }
        edges_.push_back(true);
        for (std::size_t at = 0; at < text_.size(); ++at) {
            for (const auto word : lists_.innocent.startingWith(text_[at])) {
                if (startsWord(at, word)) text_.replace(at, word.size(), word.size(), '?');
            }
        }
    }

    [[nodiscard]] bool isRude() const {
        for (std::size_t start = 0; start < text_.size(); ++start) {
            if (isRudeAt(start)) return true;
        }
        return false;
    }

private:
    [[nodiscard]] bool isRudeAt(std::size_t start) const {
        const auto anyOf = [&](const WordIndex& index, auto isHere) {
            return std::ranges::any_of(index.startingWith(text_[start]), isHere);
        };
        if (anyOf(lists_.inAnyWord, [&](auto word) { return hasInAnyWord(start, word); }) ||
            anyOf(lists_.alsoInNames, [&](auto word) { return hasOutsideAName(start, word); })) {
            return true;
        }
        if (!edges_[start]) return false;
        return anyOf(lists_.abbreviations,
                     [&](auto word) { return startsWord(start, word) && edges_[start + word.size()]; }) ||
               std::ranges::any_of(lists_.asAWord, [&](const WholeWords& words) { return hasAsAWord(start, words); });
    }

    /// Whether a word starts here with just these letters.
    [[nodiscard]] bool startsWord(std::size_t start, std::string_view letters) const {
        return edges_[start] && std::string_view(text_).substr(start).starts_with(letters) &&
               isUnbroken(start, start + letters.size());
    }

    /// Whether `word` starts here and is no accident of two neighbouring words, as in "Gabi Tchoukou".
    [[nodiscard]] bool hasInAnyWord(std::size_t start, std::string_view word) const {
        const auto end = match(start, word, true);
        if (!end) return false;
        const auto gaps = gapsWithin(start, *end);
        return gaps == 0 || gaps + 1 >= word.size() || (edges_[start] && edges_[*end]);
    }

    [[nodiscard]] bool hasOutsideAName(std::size_t start, std::string_view word) const {
        if (!hasInAnyWord(start, word)) return false;
        const std::size_t stemEnd = start + word.size();
        return std::ranges::none_of(lists_.endingsOfNames, [&](std::string_view ending) {
            const std::size_t end = stemEnd + ending.size();
            const std::string_view rest = std::string_view(text_).substr(start);
            return rest.starts_with(word) && rest.substr(word.size()).starts_with(ending) && edges_[end] &&
                   isUnbroken(start, end) && ending.front() != word.back();
        });
    }

    [[nodiscard]] bool hasAsAWord(std::size_t start, const WholeWords& words) const {
        return std::ranges::any_of(words.beginnings, [&](std::string_view beginning) {
            const auto stem = match(start, beginning, false);
            if (!stem || *stem == text_.size()) return false;
            return std::ranges::any_of(words.stems.startingWith(text_[*stem]),
                                       [&](auto word) { return endsWord(*stem, word, words.endings); });
        });
    }

    /// Whether the rest of a word is `stem` and one of the endings.
    [[nodiscard]] bool endsWord(std::size_t start, std::string_view stem, const Words& endings) const {
        const auto stemEnd = match(start, stem, true);
        if (!stemEnd || isTwoNames(start, *stemEnd)) return false;
        return std::ranges::any_of(endings, [&](std::string_view ending) {
            const auto end = match(*stemEnd, ending, false);
            return end && edges_[*end];
        });
    }

    [[nodiscard]] std::size_t gapsWithin(std::size_t start, std::size_t end) const {
        return std::count(gaps_.begin() + static_cast<long>(start) + 1, gaps_.begin() + static_cast<long>(end), true);
    }

    [[nodiscard]] bool isUnbroken(std::size_t start, std::size_t end) const {
        const auto last = edges_.begin() + static_cast<long>(end);
        return std::find(edges_.begin() + static_cast<long>(start) + 1, last, true) == last;
    }

    /// Whether these letters are a short name and what follows it, as in "Ana L" and "Shi Te".
    [[nodiscard]] bool isTwoNames(std::size_t start, std::size_t end) const {
        if (gapsWithin(start, end) != 1) return false;
        std::size_t gap = start + 1;
        while (!gaps_[gap]) ++gap;
        return gap > start + 1 && text_.find_first_of("aeiou", start) < gap;
    }

    [[nodiscard]] bool standsFor(std::size_t at, char letter) const {
        if (at >= text_.size()) return false;
        if (text_[at] == letter) return true;
        return isDigit(text_[at]) && kDigitsAsLetters[text_[at] - '0'].find(letter) != std::string_view::npos;
    }

    /// Where `word` ends if it starts here. A number alone spells nothing.
    [[nodiscard]] std::optional<std::size_t> match(std::size_t start, std::string_view word, bool stretched) const {
        std::size_t at = start;
        for (std::size_t index = 0; index < word.size(); ++index) {
            if (!standsFor(at++, word[index])) return std::nullopt;
            const bool doubled = index + 1 < word.size() && word[index + 1] == word[index];
            // A letter twice is ordinary spelling, as in Shiite or Annal; three times it is stretched.
            if (stretched && !doubled && isRepeated(at) && (isRepeated(at + 1) || word[index] == 'u')) {
                while (isRepeated(at)) ++at;
            }
        }
        const bool isNumber =
            at > start && std::ranges::all_of(std::string_view(text_).substr(start, at - start), isDigit);
        return isNumber ? std::nullopt : std::optional(at);
    }

    [[nodiscard]] bool isRepeated(std::size_t at) const {
        return at < text_.size() && !gaps_[at] && text_[at] == text_[at - 1];
    }

    const LatinLists& lists_;
    std::string text_;
    std::vector<bool> edges_;  ///< After a gap, between letters and digits, and at a capital in CamelCase.
    std::vector<bool> gaps_;   ///< After a space or punctuation.
};

/// Text in its own script, as one run of letters and digits, and the places where its words start and end. It is
/// without case, Arabic's vowel signs and tatweel, variant characters, and stretching.
struct NativeSpelling {
    explicit NativeSpelling(std::string_view name) {
        constexpr char32_t kTatweel = U'\u0640';
        int lastKind = kGap;
        for (const char32_t each : unicode::charactersOf(unicode::wide(folded(name)))) {
            if (each == kTatweel || u_charType(static_cast<UChar32>(each)) == U_NON_SPACING_MARK) continue;
            const int kind = kindOf(each);
            if (kind != kGap) {
                edges.push_back(kind != lastKind);
                text += plainForm(each);
            }
            lastKind = kind;
        }
        edges.push_back(true);
        unstretch();
    }

    std::u32string text;
    std::vector<bool> edges;  ///< After a gap, and where the script changes.

private:
    static constexpr int kGap = -1;

    static int kindOf(char32_t character) {
        const auto point = static_cast<UChar32>(character);
        return u_isalnum(point) != 0 ? u_getIntPropertyValue(point, UCHAR_SCRIPT) : kGap;
    }

    static char32_t plainForm(char32_t character) {
        static const auto kPlainForms = [] {
            std::map<char32_t, char32_t> forms;
            for (const auto& [latin, native] : rude::kLanguages) {
                for (const auto pair : entriesOf(native.variants)) forms[pair.at(0)] = pair.at(1);
            }
            return forms;
        }();
        const auto found = kPlainForms.find(character);
        return found != kPlainForms.end() ? found->second : character;
    }

    /// A letter twice is ordinary spelling; three times or more in one word it is one letter, stretched.
    void unstretch() {
        for (std::size_t at = 0; at < text.size(); ++at) {
            std::size_t end = at + 1;
            while (!edges[end] && text[end] == text[at]) ++end;
            if (end - at < 3) continue;
            text.erase(at + 1, end - at - 1);
            edges.erase(edges.begin() + static_cast<long>(at) + 1, edges.begin() + static_cast<long>(end));
        }
    }
};

/// Every language's words in its own script, spelt as NativeSpelling spells names.
class NativeLists {
public:
    NativeLists() {
        for (const auto& [latin, native] : rude::kLanguages) {
            for (const auto word : entriesOf(native.anywhere)) add(word, Place::Anywhere);
            for (const auto word : entriesOf(native.asAWord)) {
                for (const auto beginning : noneOr(native.beginnings)) {
                    add(std::string(beginning).append(word), Place::AsAWord);
                }
            }
            for (const auto word : entriesOf(native.innocent)) add(word, Place::Innocent);
        }
    }

    [[nodiscard]] bool isRude(const NativeSpelling& name) const {
        for (std::size_t start = 0; start < name.text.size(); ++start) {
            for (std::size_t end = start + 1; end <= name.text.size(); ++end) {
                const auto part = std::u32string_view(name.text).substr(start, end - start);
                const auto next = places_.lower_bound(part);
                if (next == places_.end() || !next->first.starts_with(part)) break;
                if (next->first != part) continue;
                if (next->second == Place::Anywhere) return true;
                if (!isWord(name, start, end)) continue;
                if (next->second == Place::AsAWord) return true;
                start = end - 1;
                break;
            }
        }
        return false;
    }

private:
    enum class Place : std::uint8_t { Anywhere, AsAWord, Innocent };

    /// Two letters with a gap between them are initials, or a family name and a given name.
    static bool isWord(const NativeSpelling& name, std::size_t start, std::size_t end) {
        return name.edges[start] && name.edges[end] && (end - start != 2 || !name.edges[start + 1]);
    }

    void add(std::string_view word, Place place) { places_[NativeSpelling(word).text] = place; }

    std::map<std::u32string, Place, std::less<>> places_;
};

}  // namespace

bool isProfane(std::string_view name) {
    static const LatinLists kLatin;
    static const NativeLists kNative;
    return LatinSpelling(name, kLatin).isRude() || (!isAsciiText(name) && kNative.isRude(NativeSpelling(name)));
}

}  // namespace noughts::core
