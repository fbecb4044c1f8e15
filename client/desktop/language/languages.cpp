#include "client/desktop/language/languages.hpp"

#include <algorithm>
#include <sstream>

#include <unicode/locid.h>
#include <nlohmann/json.hpp>

#include "common/embedded.hpp"

namespace noughts {

std::span<const EmbeddedFile> embeddedLanguages();

}  // namespace noughts

namespace noughts::desktop {

namespace {

std::vector<Language> readLanguages() {
    const auto file = nlohmann::json::parse(embeddedLanguages().front().bytes);
    std::vector<Language> all;
    for (const auto& [tag, each] : file.items()) {
        Language read{tag, each.at("name").get<std::string>(), each.at("rightToLeft").get<bool>()};
        each.at("messages").get_to(read.messages);
        all.insert(tag == "en" ? all.begin() : all.end(), std::move(read));
    }
    return all;
}

/// With its likely script and region: `zh_TW.UTF-8` is `zh_Hant_TW`.
icu::Locale inFull(const std::string& wish) {
    icu::Locale full(wish.substr(0, wish.find_first_of(".@")).c_str());
    UErrorCode status = U_ZERO_ERROR;
    if (*full.getLanguage() != '\0') full.addLikelySubtags(status);
    return full;
}

bool readAlike(const icu::Locale& one, const icu::Locale& another) {
    return std::string_view(one.getLanguage()) == another.getLanguage() &&
           std::string_view(one.getScript()) == another.getScript();
}

struct InUse {
    const Language* language = &languages().front();
    std::string locale = "en";
};

InUse& inUse() {
    static InUse now;
    return now;
}

}  // namespace

const std::vector<Language>& languages() {
    static const std::vector<Language> kAll = readLanguages();
    return kAll;
}

LanguageWishes systemLanguages(const std::function<const char*(const char*)>& variable) {
    const auto read = [&](const char* name) { return std::string(variable(name) != nullptr ? variable(name) : ""); };
    LanguageWishes wishes;
    std::istringstream list(read("LANGUAGE"));
    for (std::string each; std::getline(list, each, ':');) wishes.push_back(each);
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (read(name).empty()) continue;
        wishes.push_back(read(name));
        break;
    }
    return wishes;
}

const Language& bestLanguage(const LanguageWishes& wishes, std::span<const Language> offered) {
    for (const std::string& wish : wishes) {
        const icu::Locale wanted = inFull(wish);
        const Language* best = nullptr;
        for (const Language& each : offered) {
            const icu::Locale full = inFull(each.tag);
            if (readAlike(full, wanted) && (best == nullptr || full == wanted)) best = &each;
        }
        if (best != nullptr) return *best;
    }
    return offered.front();
}

std::string fontLanguage(const Language& of) {
    const icu::Locale full = inFull(of.tag);
    return std::string(full.getLanguage()) + '-' + full.getCountry();
}

void useLanguage(const Language& chosen, const LanguageWishes& wishes) {
    icu::Locale locale = inFull(chosen.tag);
    const auto regional = std::ranges::find_if(wishes, [&](const std::string& wish) {
        const bool hasRegion = *icu::Locale(wish.substr(0, wish.find_first_of(".@")).c_str()).getCountry() != '\0';
        return hasRegion && readAlike(inFull(wish), locale);
    });
    if (regional != wishes.end()) locale = inFull(*regional);
    UErrorCode status = U_ZERO_ERROR;
    locale.minimizeSubtags(status);
    locale.setKeywordValue("numbers", "latn", status);
    inUse() = {&chosen, locale.getName()};
}

const Language& language() {
    return *inUse().language;
}

const std::string& localeName() {
    return inUse().locale;
}

}  // namespace noughts::desktop
