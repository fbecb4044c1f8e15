#include "server/core/bots.hpp"

#include "server/core/handlers.hpp"
#include "server/core/names.hpp"
#include "server/core/naming.hpp"
#include "server/core/presence.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

Step<std::vector<Account*>> botsOfSender(Call& call) {
    Memory& memory = call.world.memory;
    std::vector<Account*> bots;
    for (const AccountId id : call.sender().bots) {
        Account* bot = memory.account(id);
        if (bot == nullptr || !memory.hasGamesOf(*bot)) {
            call.wanted = Key{BotsOf{call.sender().row.id}};
            return stop(std::nullopt);
        }
        bots.push_back(bot);
    }
    return bots;
}

Handled handle(Call& call, const proto::BotCreate& request) {
    Account& owner = call.sender();
    if (owner.row.kind != proto::Kind::Person) {
        return refusal(ErrorCode::Forbidden, "Only a person who has signed up can own a bot.");
    }
    const auto name = freeName(call, request.name);
    if (!name) return name.error();
    if (owner.bots.size() >= limits::kBots) return refusal(ErrorCode::TooMany, "You have 20 bots. Delete one first.");
    if (auto counted = call.countNewAccount(); !counted) return counted.error();

    World& world = call.world;
    Account& bot = world.memory.addAccount({.kind = proto::Kind::Bot,
                                            .name = *name,
                                            .nameKey = nameKey(*name).value(),
                                            .createdAt = world.now.date,
                                            .owner = owner.row.id});
    world.log(R"(bot made: name="{}" owner="{}")", bot.row.name, owner.row.name);
    return proto::BotToken{giveToken(world, bot), userOf(bot)};
}

Handled handle(Call& call, const proto::BotList& /*request*/) {
    const auto bots = botsOfSender(call);
    if (!bots) return bots.error();
    proto::BotsListed listed;
    for (const Account* bot : *bots) listed.bots.push_back(userOf(*bot));
    return listed;
}

Handled handle(Call& call, const proto::BotReplaceToken& request) {
    const auto found = call.account(ByName{nameKey(request.name).value_or("")});
    if (!found) return found.error();
    Account* bot = *found;
    if (bot == nullptr || bot->row.owner != call.sender().row.id) {
        return refusal(ErrorCode::NotFound, "You have no bot of that name. bot.list gives yours.");
    }
    endAllTokens(call.world, *bot);
    return proto::BotToken{giveToken(call.world, *bot), userOf(*bot)};
}

}  // namespace noughts::core
