// Keeping another player away.
#include <algorithm>

#include "proto/accounts/blocks.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/limits.hpp"

namespace noughts::core {

Response handle(Accounts& accounts, Call& call, const proto::BlockAdd& request) {
    const Account& unwanted = *TRY(visiblePlayerNamed(call, request.name));
    const Account& account = call.sender();
    if (&unwanted == &account)
        return refuse(ErrorCode::Forbidden, phrase("blocking_oneself", "You cannot block yourself."));
    if (std::ranges::count(account.blocked, unwanted.id()) > 0) return proto::Done{};
    if (account.blocked.size() >= limits::kBlocks) {
        return refuse(ErrorCode::TooMany,
                      phrase("too_many_blocks", "You have blocked 500 players. Unblock one first."));
    }
    const auto bots = TRY(accounts.table.loadBots(call, unwanted));
    accounts.table.block(account, unwanted.id());
    accounts.hooks.blocked(account, unwanted);
    for (const Account* bot : bots) accounts.hooks.blocked(account, *bot);
    return proto::Done{};
}

Response handle(Accounts& accounts, Call& call, const proto::BlockRemove& request) {
    const Account& player = *TRY(visiblePlayerNamed(call, request.name));
    accounts.table.unblock(call.sender(), player.id());
    return proto::Done{};
}

Response handle(Accounts& /*accounts*/, Call& call, const proto::BlockList& /*request*/) {
    return call.query(BlocksQuery{call.sender().id()});
}

}  // namespace noughts::core
