#include "server/core/admission.hpp"

#include "server/core/names.hpp"
#include "server/core/secrets.hpp"
#include "server/core/text.hpp"

namespace noughts::core {

namespace {

/// Case, spaces and punctuation do not matter. Digests are compared, so that the time taken tells nothing.
bool isCode(const std::optional<std::string>& typed, const std::string& code) {
    const std::string wanted = lettersAndDigits(code);
    return typed && typed->size() <= kLongestTypedBytes && !wanted.empty() &&
           digestOf(lettersAndDigits(*typed)) == digestOf(wanted);
}

bool isKnownTo(const Account& guest, const Account& player) {
    return std::ranges::count(guest.blocked, player.row.id) > 0 ||
           std::ranges::any_of(player.challenges, [&](const ChallengeRow& each) { return each.isTo(guest.row.id); });
}

}  // namespace

std::optional<std::string_view> whyShutOut(const World& world, const Account& account) {
    if (account.row.banned) return "This account is banned. Ask whoever runs this server.";
    if (account.row.kind == proto::Kind::Guest && !world.settings.server.guests)
        return "This server has no guests. Sign in with a name.";
    return std::nullopt;
}

Step<void> checkMayBrowse(const Call& call) {
    if (!call.world.settings.server.isPrivate || call.connection.isOperator) return {};
    if (call.viewer == nullptr)
        return stop(refusal(ErrorCode::NotSignedIn, "This server is private. Sign in to see its players and games."));
    if (call.viewer->row.kind == proto::Kind::Guest) {
        return stop(refusal(ErrorCode::Forbidden,
                            "This server is private, so guests see only their own games. Sign in with a name."));
    }
    return {};
}

Step<Account*> visiblePlayer(Call& call, std::string_view name) {
    if (checkMayBrowse(call)) return call.player(name);
    auto found = call.account(ByName{nameKey(name).value_or("")});
    if (found && (*found == nullptr || !isKnownTo(call.sender(), **found))) {
        return stop(refusal(ErrorCode::Forbidden,
                            "This server is private, so guests cannot find players by name. Sign in with a name."));
    }
    return found;
}

bool isSetupCode(const World& world, const std::optional<std::string>& typed) {
    return world.needsFirstAdmin && world.now.date < world.settings.setupCodeExpiresAt &&
           isCode(typed, world.settings.setupCode);
}

Step<void> checkMayRegister(const World& world, const std::optional<std::string>& code) {
    const proto::Registration registration = world.settings.server.registration;
    if (isSetupCode(world, code) || registration == proto::Registration::Open) return {};
    if (registration == proto::Registration::Closed) {
        return stop(
            refusal(ErrorCode::Forbidden, "This server takes no sign-ups. Ask whoever runs it for an account."));
    }
    if (isCode(code, world.settings.invitationCode)) return {};
    return stop(refusal(ErrorCode::Forbidden, code
                                                  ? "That is not this server's invitation code. Check it and try again."
                                                  : "This server needs an invitation code. Ask whoever runs it."));
}

}  // namespace noughts::core
