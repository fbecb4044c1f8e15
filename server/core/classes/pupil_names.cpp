#include "server/core/classes/pupil_names.hpp"

#include <fmt/core.h>

#include "server/core/accounts/names/names.hpp"

namespace noughts::core {

std::string drawPupilName(Random& random, const WordList& words, std::string_view given, int clashes) {
    // Without 0 and 1, which look like letters, and 6 and 8, which make rude numbers.
    const std::string number = random.text(2 + (clashes / 2), "234579");
    if (const auto allowed = checkName(given)) {
        if (auto name = checkName(fmt::format("{} {}", *allowed, number))) return std::move(*name);
    }
    return fmt::format("{} {}", words.pupilNames[random.below(words.pupilNames.size())], number);
}

}  // namespace noughts::core
