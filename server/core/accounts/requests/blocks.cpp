// Keeping another player away.

#include "proto/accounts/blocks.hpp"
#include "server/core/admission.hpp"
#include "server/core/call.hpp"
#include "server/core/challenges.hpp"

namespace noughts::core {

Handled handle(Call& call, const proto::BlockAdd& request) {
    const auto found = visiblePlayer(call, request.name);
    if (!found) return found.error();
    Account& unwanted = **found;
    Account& account = call.sender();
    if (&unwanted == &account) return refusal(ErrorCode::Forbidden, "You cannot block yourself.");
    if (std::ranges::count(account.blocked, unwanted.row.id) > 0) return proto::Done{};
    if (account.blocked.size() >= limits::kBlocks) {
        return refusal(ErrorCode::TooMany, "You have blocked 500 players. Unblock one first.");
    }
    const auto bots = call.botsOf(unwanted);
    if (!bots) return bots.error();

    account.blocked.push_back(unwanted.row.id);
    call.world.memory.store(account, BlockRow{account.row.id, unwanted.row.id});
    declineAll(call.world, unwanted, account);
    for (Account* bot : *bots) declineAll(call.world, *bot, account);
    return proto::Done{};
}

Handled handle(Call& call, const proto::BlockRemove& request) {
    const auto found = visiblePlayer(call, request.name);
    if (!found) return found.error();
    Account& account = call.sender();
    if (std::erase(account.blocked, (*found)->row.id) > 0) {
        call.world.memory.store(account, DropBlock{account.row.id, (*found)->row.id});
    }
    return proto::Done{};
}

Handled handle(Call& call, const proto::BlockList& /*request*/) {
    return call.browse(BlocksQuestion{call.sender().row.id});
}

}  // namespace noughts::core
