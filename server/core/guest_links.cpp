// Carrying a guest to another browser.

#include <charconv>

#include "proto/accounts/auth.hpp"
#include "server/core/call.hpp"
#include "server/core/presence.hpp"
#include "server/core/secrets.hpp"
#include "server/core/sign_in.hpp"

namespace noughts::core {

Handled handle(Call& call, const proto::AuthLink& /*request*/) {
    Account& account = call.sender();
    if (account.row.kind != proto::Kind::Guest) {
        return refusal(ErrorCode::Forbidden, "Only a guest needs a link. Sign in there with your name and password.");
    }
    // The id in front finds the account, which saves an index.
    std::string code = fmt::format("{}-{}", static_cast<std::int64_t>(account.row.id), newToken(call.world.random));
    account.row.link = digestOf(code);
    account.row.linkExpiresAt = call.world.now.date + limits::kLinkLife;
    call.world.memory.save(account);
    return proto::LinkMade{std::move(code), account.row.linkExpiresAt};
}

Handled handle(Call& call, const proto::AuthClaim& request) {
    World& world = call.world;
    std::int64_t id = 0;
    std::from_chars(request.code.data(), request.code.data() + request.code.size(), id);
    const auto found = id > 0 && AccountId{id} < world.memory.nextAccount() ? call.account(AccountId{id}) : nullptr;
    if (!found) return found.error();
    Account* account = *found;
    if (account == nullptr || account->row.link != digestOf(request.code) ||
        world.now.date >= account->row.linkExpiresAt) {
        // Whoever follows a dead link keeps the guest that they are.
        return refusal(ErrorCode::NotFound,
                       "That link has been used or is over a day old. Make a new one in the first browser.");
    }
    if (auto ready = prepareSignIn(call, *account); !ready) return ready.error();
    account->row.link.reset();
    world.memory.save(*account);
    return signIn(call, *account, giveToken(world, *account), request.utcOffsetMin, "link");
}

}  // namespace noughts::core
