// What players type to name someone or something: names, codes and game ids.

#include "server/core/accounts/names/names.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/names/profanity.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/game_ids.hpp"
#include "tests/fuzz/target.hpp"

namespace noughts::fuzz {

namespace {

/// With its accents apart from their letters, as some keyboards send it.
std::string decomposed(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* form = icu::Normalizer2::getNFDInstance(status);
    std::string bytes;
    form->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(bytes);
    return bytes;
}

/// What is left for someone to see and to type.
std::string visiblePart(std::string_view text) {
    icu::UnicodeString seen;
    std::ignore = isUtf8With(text, [&](UChar32 each) {
        if (u_hasBinaryProperty(each, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0) seen.append(each);
        return true;
    });
    std::string bytes;
    seen.toUTF8String(bytes);
    return bytes;
}

std::string inCapitals(std::string text) {
    for (char& each : text) {
        if (each >= 'a' && each <= 'z') each = static_cast<char>(each - 'a' + 'A');
    }
    return text;
}

void checkLook(const std::string& name) {
    require(!core::lookOf(name).empty() && isUtf8(core::lookOf(name)), "a name has a look");
    require(!core::areLookalikes(name, name), "a name is no lookalike of itself");
    require(core::lookOf(decomposed(name)) == core::lookOf(name), "composed and decomposed accents look the same");
    require(core::areLookalikes("Paola " + name, "P\u0430ola " + name), "nothing after a Cyrillic letter hides it");
    require(!core::areLookalikes("Amie " + name, "Arnie " + name), "a near miss in one script is another name");
}

void checkAcceptedName(std::string_view typed, const std::string& name) {
    require(isFitForTerminal(name) && name.find_first_of("<>&\"\\/,;=@") == std::string::npos,
            "a name holds no markup, separator or control character");
    const auto length = std::ranges::count_if(name, [](char each) { return (each & 0xc0) != 0x80; });
    const auto isIdeograph = [](UChar32 each) { return u_hasBinaryProperty(each, UCHAR_IDEOGRAPHIC) != 0; };
    require((length >= 2 && length <= 40) || (length == 1 && isUtf8With(name, isIdeograph)),
            "a name has 2 to 40 code points, or one ideograph");
    require(core::checkName(typed, core::NamedBy::Admin) == name, "an admin may give any name that a player may");
    checkLook(name);
    require(core::checkName(name) == name, "the name as it is shown is accepted unchanged");
    require(core::checkName(decomposed(name)) == name, "composed and decomposed accents give one name");

    const std::string key = core::nameKey(name).value();
    require(!key.empty() && isUtf8(key), "a name has a key");
    require(core::nameKey(typed) == key, "the name as it was typed finds the account");
    require(core::nameKey(inCapitals(name)) == key, "the name in capitals finds the account");
    require(core::nameKey(visiblePart(name)) == key, "invisible characters make no second account of one name");
    require(key != "ai player" && key != "deleted player" && !key.starts_with("guest otter ") &&
                !key.starts_with("house bot"),
            "nobody gets a name of the server's");
}

void checkPlayerName(std::string_view typed) {
    if (const auto name = core::checkName(typed)) return checkAcceptedName(typed, *name);
    if (const auto key = core::nameKey(typed)) {
        require(isUtf8(*key), "a search's key is UTF-8");
    } else {
        require(typed.size() > core::kLongestTypedBytes, "only far too long a text has no key");
    }
}

void checkProfanity(std::string_view text) {
    if (text.size() > core::kLongestTypedBytes) return;
    require(core::isProfane(std::string(text) + " fuck"), "nothing in front of a swear word hides it");
}

void checkCode(std::string_view typed) {
    const std::string code = core::bareCode(typed);
    require(isFitForTerminal(code) && code == inCapitals(code) && code.find_first_of(" -") == std::string::npos,
            "a code is kept in capitals, without spaces or hyphens");
    const bool isAscii = isUtf8With(code, [](UChar32 each) { return each < 0x80; });
    if (isAscii && code.size() <= core::kRecoveryCodeLength) {
        require(core::bareCode(core::grouped(code)) == code, "a code can be typed as it is shown");
    }
}

void checkGameId(std::string_view id) {
    const core::GameIds ids(core::Digest{1}, core::GameNumber{100'000'000'000'000});
    const auto number = ids.numberOf(id);
    require(!number || id.find_first_not_of(core::kLettersAndDigits) == std::string_view::npos,
            "an id is letters and digits");
    if (number) require(ids.idOf(*number) == id, "a game has one id");
}

void checkNames(std::string_view input) {
    if (isFor("profanity", input)) return checkProfanity(input);
    if (isFor("code", input)) return checkCode(input);
    if (isFor("game", input)) return checkGameId(input);
    checkPlayerName(input);
}

}  // namespace

NOUGHTS_FUZZ_TARGET(names, checkNames)

}  // namespace noughts::fuzz
