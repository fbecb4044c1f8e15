// The languages in assets/languages/, and the one that is in use. Only the window's thread may call these.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace noughts::desktop {

struct Language {
    std::string tag;
    std::string name;  ///< In that language.
    bool rightToLeft = false;
    std::map<std::string, std::string, std::less<>> messages;  ///< ICU patterns, by their source.
};

/// Tags or POSIX locales, the most wanted first.
using LanguageWishes = std::vector<std::string>;

/// English comes first.
[[nodiscard]] const std::vector<Language>& languages();

/// What LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for. `variable` reads one, as getenv does.
[[nodiscard]] LanguageWishes systemLanguages(const std::function<const char*(const char*)>& variable);

/// The one that is wished for first, in the same script. Failing that, the first on offer.
[[nodiscard]] const Language& bestLanguage(const LanguageWishes& wishes, std::span<const Language> offered);

/// As Fontconfig names it, by its region and not its script: `zh-Hans` is `zh-CN`.
[[nodiscard]] std::string fontLanguage(const Language& of);

/// `chosen` must live until the next call. Numbers and dates take the region of the first wish for that language.
void useLanguage(const Language& chosen, const LanguageWishes& wishes = {});
[[nodiscard]] const Language& language();
/// ICU's name for the locale in use. Its digits are 0 to 9, as on clocks and in codes.
[[nodiscard]] const std::string& localeName();

}  // namespace noughts::desktop
