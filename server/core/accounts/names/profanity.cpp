#include "server/core/accounts/names/profanity.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "proto/shared/names.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::core {

namespace {

/// Refused inside any word.
constexpr auto kInAnyWord = proto::names("asshole", "arsehole", "blowjob", "fuck", "handjob", "nigga", "nigger",
                                         "paedophil", "pedophil", "raghead", "towelhead", "wetback");

/// A word that starts like one of these is a name.
constexpr auto kInnocent =
    proto::names("babitch", "cuntz", "dildor", "dobitch", "faggotti", "fuks", "kubitch", "lubitch", "niggard",
                 "rabitch", "savagin", "schitler", "scunthorp", "snigger", "swanker", "uranus", "wankerl", "whitler");

/// Refused inside any word, unless the word goes on to end as names do: Dacunto, Bastardi, Bitchkov.
constexpr auto kAlsoInNames =
    proto::names("bastard", "bitch", "bollock", "cunt", "dildo", "faggot", "hitler", "vagina", "wanker", "whore");
constexpr auto kEndingsOfNames =
    proto::names("a", "an", "ari", "e", "ek", "elli", "enko", "escu", "ev", "eva", "i", "ian", "ini", "ino", "ko",
                 "kov", "kova", "ley", "o", "on", "oni", "ov", "ova", "ra", "u", "yan");

/// Refused only as a word of their own, perhaps with one of the beginnings and endings below: they are in many names.
constexpr auto kAsAWord = proto::names(
    "anal", "anus", "arse", "ass", "boob", "chink", "cock", "cum", "dick", "fag", "fuk", "jizz", "nazi", "paki",
    "penis", "piss", "porn", "porno", "prick", "pussy", "rape", "rapist", "retard", "retarded", "sex", "sexy", "shit",
    "shite", "shitter", "shitting", "shitty", "slut", "slutty", "tits", "titties", "twat", "wank");
constexpr auto kBeginnings = proto::names("", "bat", "big", "bull", "dip", "dog", "dumb", "eat", "fat", "holy", "horse",
                                          "jack", "my", "smart", "suckmy", "ur", "your");
constexpr auto kEndings = proto::names("", "s", "z", "bag", "boy", "face", "hat", "head", "heads", "hole", "holes",
                                       "lord", "star", "sucker", "wipe");

/// The letters that each digit is used for.
constexpr auto kDigitsAsLetters = proto::names("o", "il", "z", "e", "a", "s", "g", "t", "b", "g");

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isCapital(char character) {
    return character >= 'A' && character <= 'Z';
}

/// A name as one run of small letters and digits, and the places where its words start and end.
class Spelling {
public:
    explicit Spelling(std::string_view name) {
        char last = ' ';
        for (const char next : asciiLookAlikes(name)) {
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
        for (const auto word : kInnocent) {
            for (auto at = text_.find(word); at != std::string::npos; at = text_.find(word, at + 1)) {
                if (edges_[at] && isUnbroken(at, at + word.size())) text_.replace(at, word.size(), word.size(), '?');
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return text_.size(); }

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
        return std::ranges::none_of(kEndingsOfNames, [&](std::string_view ending) {
            const std::size_t end = stemEnd + ending.size();
            const std::string_view rest = std::string_view(text_).substr(start);
            return rest.starts_with(word) && rest.substr(word.size()).starts_with(ending) && edges_[end] &&
                   isUnbroken(start, end) && ending.front() != word.back();
        });
    }

    [[nodiscard]] bool hasAsAWord(std::size_t start, std::string_view word) const {
        if (!edges_[start]) return false;
        return std::ranges::any_of(kBeginnings, [&](std::string_view beginning) {
            const auto stem = match(start, beginning, false);
            const auto stemEnd = stem ? match(*stem, word, true) : std::nullopt;
            if (!stemEnd || isTwoNames(*stem, *stemEnd)) return false;
            return std::ranges::any_of(kEndings, [&](std::string_view ending) {
                const auto end = match(*stemEnd, ending, false);
                return end && edges_[*end];
            });
        });
    }

private:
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
        if (!isDigit(text_[at])) return text_[at] == letter;
        return kDigitsAsLetters[text_[at] - '0'].find(letter) != std::string_view::npos;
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

    std::string text_;
    std::vector<bool> edges_;  ///< After a gap, between letters and digits, and at a capital in CamelCase.
    std::vector<bool> gaps_;   ///< After a space or punctuation.
};

}  // namespace

bool isProfane(std::string_view name) {
    const Spelling spelling(name);
    for (std::size_t start = 0; start < spelling.size(); ++start) {
        if (std::ranges::any_of(kInAnyWord, [&](auto word) { return spelling.hasInAnyWord(start, word); }) ||
            std::ranges::any_of(kAlsoInNames, [&](auto word) { return spelling.hasOutsideAName(start, word); }) ||
            std::ranges::any_of(kAsAWord, [&](auto word) { return spelling.hasAsAWord(start, word); })) {
            return true;
        }
    }
    return false;
}

}  // namespace noughts::core
