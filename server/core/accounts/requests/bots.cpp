// Bot accounts, each owned by a person.
#include <fmt/core.h>

#include "proto/accounts/bots.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/removal.hpp"

namespace noughts::core {

namespace {

Attempt<const Account*> ownBot(Call& call, std::string_view name) {
    const Account* bot = TRY(call.accounts.table.load(call, byName(name)));
    if (bot != nullptr && bot->row.owner == call.sender().id()) return bot;
    return refuse(ErrorCode::NotFound, phrase("no_such_bot", "You have no bot of that name. Check your list of bots."));
}

}  // namespace

Response handle(Accounts& accounts, Call& call, const proto::BotCreate& request) {
    const Account& owner = call.sender();
    if (!owner.isPerson())
        return refuse(ErrorCode::Forbidden,
                      phrase("cannot_own_bots", "Only a person who has signed up can own a bot."));
    TRY(checkNotManaged(call, owner));
    const std::string name = TRY(freeName(call, request.name));
    if (owner.bots.size() >= limits::kBots)
        return refuse(ErrorCode::TooMany, phrase("too_many_bots", "You have 20 bots. Delete one first."));
    TRY(call.limitOnce(limits::kNewAccounts));
    const Account& bot = accounts.table.add({.kind = proto::Kind::Bot, .name = name, .owner = owner.id()});
    call.runtime.log(fmt::format(R"(bot made: name="{}" owner="{}")", bot.row.name, owner.row.name));
    return proto::BotToken{accounts.sessions.newTokenFor(bot), bot.user()};
}

Response handle(Accounts& accounts, Call& call, const proto::BotList& /*request*/) {
    const auto bots = TRY(accounts.table.loadBots(call, call.sender()));
    proto::BotsListed listed;
    for (const Account* bot : bots) {
        listed.bots.push_back(bot->user());
        if (bot->isConnected()) listed.online.push_back(bot->row.name);
    }
    return listed;
}

Response handle(Accounts& accounts, Call& call, const proto::BotReplaceToken& request) {
    const Account& bot = *TRY(ownBot(call, request.name));
    TRY(accounts.table.loadFully(call, bot));
    accounts.sessions.revokeAccess(bot);
    return proto::BotToken{accounts.sessions.newTokenFor(bot), bot.user()};
}

Response handle(Accounts& /*accounts*/, Call& call, const proto::BotDelete& request) {
    const Account& bot = *TRY(ownBot(call, request.name));
    TRY(deleteWithBots(call, bot, "request"));
    return proto::Done{};
}

}  // namespace noughts::core
