#include "server/core/accounts/removal.hpp"

#include <fmt/core.h>

#include "server/core/accounts/limits.hpp"

namespace noughts::core {

void deleteAccount(Accounts& accounts, const Account& account, std::string_view cause, const Connection* asker) {
    accounts.sessions.endAllTokens(account, asker);
    accounts.hooks.leavingPlay(account);
    accounts.table.erase(account);
    accounts.hooks.deleted(account);
    accounts.runtime.log(fmt::format("account deleted: id={} by={}", static_cast<std::int64_t>(account.id()), cause));
}

void shutOut(Accounts& accounts, const Account& account) {
    accounts.sessions.signOutAll(account);
    accounts.hooks.accessRevoked(account);
    accounts.hooks.leavingPlay(account);
}

Attempt<> deleteWithBots(Call& call, const Account& account, std::string_view cause) {
    const AccountTable& table = call.accounts.table;
    if (account.row.owner) TRY(table.load(call, *account.row.owner));
    TRY(table.loadFully(call, account));
    const auto bots = TRY(table.loadBots(call, account));
    for (const Account* bot : bots) deleteAccount(call.accounts, *bot, cause, &call.connection);
    deleteAccount(call.accounts, account, cause, &call.connection);
    return {};
}

void deleteIfIdleGuest(Accounts& accounts, const Account& account) {
    const auto unusedFor = accounts.runtime.dateFor(limits::kUnusedTokenLife) - account.row.usedAt;
    const bool isIdle = !account.isConnected() && unusedFor >= limits::kUnusedTokenLife;
    if (account.isGuest() && !account.row.deleted && isIdle && accounts.hooks.isFullyLoaded(account)) {
        deleteAccount(accounts, account, "disuse");
    }
}

}  // namespace noughts::core
