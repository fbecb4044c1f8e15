#include "server/core/accounts/sign_in.hpp"

#include <fmt/core.h>

#include "server/core/accounts/access.hpp"
#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::core {

void noteUtcOffset(Accounts& accounts, const Account& account, std::optional<int> offset) {
    if (!offset || offset == account.row.utcOffsetMin || !accounts.runtime.isWritable()) return;
    accounts.table.update(account, [&](AccountRow& row) { row.utcOffsetMin = offset; });
}

Stop failSignIn(Call& call, const Account* account, std::string_view way, Sentence why) {
    call.runtime.log(fmt::format(R"(sign-in refused: name="{}" by={} from={})",
                                 account != nullptr ? account->row.name : "", way, call.connection.address));
    call.accounts.sessions.signOut(call.connection);
    return refuse(ErrorCode::BadCredentials, std::move(why));
}

Attempt<> checkNotShutOut(Call& call, const Account& account) {
    if (const auto why = whyShutOut(call.runtime.settings(), account))
        return failSignIn(call, &account, "shut-out", *why);
    return {};
}

Attempt<> prepareSignIn(Call& call, const Account& account) {
    TRY(checkNotShutOut(call, account));
    if (call.signedIn() != &account && account.connections.size() >= limits::kConnections) {
        return refuse(ErrorCode::TooMany,
                      phrase("too_many_connections", "This account has 100 connections. Close one of them first."));
    }
    return call.accounts.table.loadFully(call, account);
}

proto::Answer completeSignIn(Call& call, const Account& account, SignInProof proof) {
    const Digest token = digestOf(proof.token);
    call.accounts.sessions.keepAlive(account, token);
    noteUtcOffset(call.accounts, account, proof.utcOffsetMin);
    call.accounts.sessions.signIn(call.connection, account, token);
    call.runtime.log(fmt::format(R"(signed in: name="{}" kind={} by={} from={})", account.row.name,
                                 proto::nameOf(account.row.kind), proof.way, call.connection.address));
    return call.accounts.hooks.signInReply(account, std::move(proof.token), std::move(proof.recoveryCode));
}

}  // namespace noughts::core
