#include "server/core/accounts/names/names.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/names/profanity.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::core {

namespace {

constexpr std::size_t kShortest = 2;

constexpr auto kOurOwnNames = proto::names("AI Player", "Computer", kDeletedName, kRemovedName, kHiddenPupilName);

/// What a name's letters and digits look like, as they are written and in small letters.
std::array<std::string, 2> looksOf(std::string_view name) {
    return {skeleton(lettersAndDigits(name)), lettersAndDigits(lookOf(name))};
}

bool isReserved(std::string_view name) {
    struct Reserved {
        std::array<std::string, 2> looks;
        bool anyEnding = false;
    };
    static const auto kReserved = [] {
        std::vector<Reserved> all;
        all.reserve(kOurOwnNames.size() + ai::kLevelNames.size() + 1 + (2 * kGuestAnimals * wordLists().size()));
        for (const auto own : kOurOwnNames) all.push_back({looksOf(own), false});
        for (const auto level : ai::kLevelNames) all.push_back({looksOf(level), false});
        all.push_back({looksOf(kHouseBotPrefix), true});
        for (const WordList& words : wordLists()) {
            for (const std::string& guest : words.guestNames) {
                all.push_back({looksOf(guest), true});
                if (const auto plain = unaccented(guest); plain != guest) all.push_back({looksOf(plain), true});
            }
        }
        return all;
    }();
    const auto looks = looksOf(name);
    return std::ranges::any_of(kReserved, [&](const Reserved& reserved) {
        const auto fits = [&](std::size_t way) {
            return reserved.anyEnding ? looks[way].starts_with(reserved.looks[way]) : looks[way] == reserved.looks[way];
        };
        return fits(0) || fits(1);
    });
}

}  // namespace

Result<std::string, NameFault> checkName(std::string_view typed, NamedBy namedBy) {
    if (typed.size() > kLongestTypedBytes) return tl::unexpected(NameFault::Length);
    std::string name = tidied(typed);
    const auto length = codePoints(name);
    if ((length < kShortest && !isOneIdeograph(name)) || length > kLongestPlayerName) {
        return tl::unexpected(NameFault::Length);
    }
    if (!hasOnlyWordCharacters(name, " .-_'")) return tl::unexpected(NameFault::Characters);
    if (!hasLetterOrDigit(name)) return tl::unexpected(NameFault::NoLetter);
    // Behind a character that cannot be seen, an outer space would make a second account that looks like the first.
    if (const auto seen = withoutInvisibles(name); seen.starts_with(' ') || seen.ends_with(' ')) {
        return tl::unexpected(NameFault::Characters);
    }
    if (namedBy == NamedBy::Player && isProfane(name)) return tl::unexpected(NameFault::Profane);
    if (isReserved(name)) return tl::unexpected(NameFault::Reserved);
    return name;
}

Wording advice(NameFault fault) {
    switch (fault) {
        case NameFault::Length:
            return phrase("name_length", "Choose a name of 2 to 40 characters.");
        case NameFault::Characters:
            return phrase("name_characters", "Use only letters, digits, spaces and . - _ ' in a name.");
        case NameFault::NoLetter:
            return phrase("name_without_letter", "Put at least one letter or digit in the name.");
        case NameFault::Profane:
            return phrase(
                "name_rude",
                "That name is not allowed here. Choose a friendlier one, or ask an admin if it is your real name.");
        case NameFault::Reserved:
            break;
    }
    return phrase("name_reserved", "That name is kept for the server's own use. Choose another.");
}

std::optional<std::string> nameKey(std::string_view typed) {
    if (typed.size() > kLongestTypedBytes) return std::nullopt;
    std::string key = folded(tidied(typed));
    // A page shows several spaces as one, so they must not make another name.
    const auto surplus = std::ranges::unique(key, [](char left, char right) { return left == ' ' && right == ' '; });
    key.erase(surplus.begin(), surplus.end());
    return key;
}

std::string guestName(AccountId account, const WordList& words) {
    const auto index = static_cast<std::size_t>(account) - 1;
    return fmt::format("{} {}", words.guestNames[index % kGuestAnimals], (index / kGuestAnimals) + 1);
}

}  // namespace noughts::core
