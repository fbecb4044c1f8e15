// Which language a request's generated names and passwords are in.
#pragma once

#include "server/core/accounts/accounts.hpp"
#include "server/core/accounts/names/word_lists.hpp"

namespace noughts::core {

/// The words of the request's `language`, or else of the sender's setting.
[[nodiscard]] inline const WordList& wordsAskedFor(Call& call, const std::optional<std::string>& language) {
    if (language && !language->empty()) return wordsIn(*language);
    const Account* sender = call.signedIn();
    return sender != nullptr ? wordsIn(sender->preferences.settings.language) : englishWords();
}

}  // namespace noughts::core
