#include "server/core/accounts/names/word_lists.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>
#include <unicode/locid.h>

#include "common/embedded.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts {
std::span<const EmbeddedFile> embeddedWordLists();
}

namespace noughts::core {

namespace {

/// The words below a [heading].
struct Section {
    std::string heading;
    std::vector<std::string> words;

    [[nodiscard]] std::string asText() const {
        std::string text;
        for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(word);
        return text;
    }
};

std::vector<Section> sectionsOf(std::string_view text) {
    std::vector<Section> sections(1);
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('[')) {
            sections.push_back({.heading = line.substr(1, line.find(']') - 1)});
        } else if (!line.starts_with('#')) {
            std::istringstream words(line);
            for (std::string word; words >> word;) sections.back().words.push_back(word);
        }
    }
    return sections;
}

WordList wordListOf(const EmbeddedFile& file) {
    WordList list{.language = file.path.substr(0, file.path.rfind('.'))};
    std::string guestPattern;
    std::string pupilPattern;
    std::vector<std::string> animals;
    for (const Section& section : sectionsOf(file.bytes)) {
        if (section.heading == "guest name") {
            guestPattern = section.asText();
        } else if (section.heading == "guest animals") {
            for (const std::string& animal : section.words) {
                list.guestNames.push_back(fmt::format(fmt::runtime(guestPattern), fmt::arg("animal", animal)));
            }
        } else if (section.heading == "pupil name") {
            pupilPattern = section.asText();
        } else if (section.heading == "animals") {
            animals = section.words;
        } else if (section.heading == "qualities") {
            for (const std::string& quality : section.words) {
                for (const std::string& animal : animals) {
                    list.pupilNames.push_back(fmt::format(fmt::runtime(pupilPattern), fmt::arg("quality", quality),
                                                          fmt::arg("animal", animal)));
                }
            }
        } else if (section.heading == "password words") {
            list.passwordWords = section.words;
        } else if (!section.words.empty()) {
            throw std::logic_error(fmt::format("{} has words under the heading [{}]", file.path, section.heading));
        }
    }
    if (list.guestNames.size() != kGuestAnimals || list.pupilNames.empty() || list.passwordWords.size() < 2) {
        throw std::logic_error(
            fmt::format("{} needs {} guest animals, pupils' names and password words", file.path, kGuestAnimals));
    }
    return list;
}

const WordList* listByTruncating(std::string_view language) {
    for (std::string tag = folded(language);; tag.resize(tag.rfind('-'))) {
        for (const WordList& list : wordLists()) {
            if (folded(list.language) == tag) return &list;
        }
        if (tag.find('-') == std::string::npos) return nullptr;
    }
}

}  // namespace

std::span<const WordList> wordLists() {
    static const auto kLists = [] {
        std::vector<WordList> lists;
        for (const EmbeddedFile& file : embeddedWordLists()) lists.push_back(wordListOf(file));
        return lists;
    }();
    return kLists;
}

const WordList* findWordList(std::string_view language) {
    if (language.empty()) return nullptr;
    if (const WordList* list = listByTruncating(language)) return list;
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(std::string(language), status);
    locale.addLikelySubtags(status);
    // After a failure, each of these calls does nothing, and the tag is empty.
    return listByTruncating(locale.toLanguageTag<std::string>(status));
}

const WordList& englishWords() {
    return *std::ranges::find(wordLists(), "en", &WordList::language);
}

const WordList& wordsIn(std::string_view language) {
    const WordList* list = findWordList(language);
    return list != nullptr ? *list : englishWords();
}

}  // namespace noughts::core
