#include "server/core/sign_in.hpp"

#include "server/core/admission.hpp"
#include "server/core/presence.hpp"
#include "server/core/renames.hpp"
#include "server/core/secrets.hpp"
#include "server/core/text.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

void noteUtcOffset(World& world, Account& account, std::optional<int> offset) {
    if (!offset || offset == account.row.utcOffsetMin || !world.isWritable()) return;
    account.row.utcOffsetMin = offset;
    world.memory.save(account);
}

void takeBackAccount(World& world, Account& account, const std::vector<Account*>& bots) {
    endAllTokens(world, account);
    for (Account* bot : bots) endAllTokens(world, *bot);
    world.throttle.forgetGuessesAt(account.row.nameKey);
}

Step<std::string> checkNewPassword(const std::string& typed) {
    const auto length = codePoints(typed);
    if (length < limits::kShortestPassword || length > limits::kLongestPassword) {
        return stop(refusal(ErrorCode::BadPassword, "Choose a password of 8 to 128 characters."));
    }
    return normalised(typed);
}

proto::Error failSignIn(Call& call, const Account* account, std::string_view way, std::string_view message) {
    call.world.log(R"(sign-in refused: name="{}" by={} from={})", account != nullptr ? account->row.name : "", way,
                   call.connection.origin.address);
    detach(call.world, call.connection);
    return refusal(ErrorCode::BadCredentials, message);
}

Step<void> prepareSignIn(Call& call, const Account& account) {
    if (const auto why = whyShutOut(call.world, account)) return stop(failSignIn(call, &account, "shut-out", *why));
    if (call.connection.account != &account && account.connections.size() >= limits::kConnections) {
        return stop(refusal(ErrorCode::TooMany, "This account has 100 connections. Close one of them first."));
    }
    return call.loadGamesOf(account);
}

proto::SignedIn signIn(Call& call, Account& account, std::string token, std::optional<int> utcOffset,
                       std::string_view way) {
    World& world = call.world;
    const Digest digest = digestOf(token);
    keepAlive(world, account, digest);
    noteUtcOffset(world, account, utcOffset);
    attach(world, call.connection, account, digest);
    world.log(R"(signed in: name="{}" kind={} by={} from={})", account.row.name, proto::nameOf(account.row.kind), way,
              call.connection.origin.address);
    return {std::move(token),
            userOf(account),
            unfinishedGamesOf(world, account),
            account.standing.row.style,
            account.preferences.settings,
            account.preferences.mark,
            account.standing.row.stars,
            std::nullopt,
            account.row.admin,
            account.row.temporaryPassword,
            account.row.kind == proto::Kind::Person && !account.row.recoveryCode,
            renamedFrom(account)};
}

}  // namespace noughts::core
