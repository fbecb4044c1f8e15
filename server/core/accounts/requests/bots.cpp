// Bot accounts, each owned by a person.

#include "proto/accounts/bots.hpp"
#include "server/core/call.hpp"
#include "server/core/deletion.hpp"
#include "server/core/names.hpp"
#include "server/core/naming.hpp"
#include "server/core/presence.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

Step<Account*> ownBot(Call& call, std::string_view name) {
    auto found = call.account(ByName{nameKey(name).value_or("")});
    if (found && (*found == nullptr || (*found)->row.owner != call.sender().row.id)) {
        return stop(refusal(ErrorCode::NotFound, "You have no bot of that name. Check your list of bots."));
    }
    return found;
}

}  // namespace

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
    const auto bots = call.botsOf(call.sender());
    if (!bots) return bots.error();
    proto::BotsListed listed;
    for (const Account* bot : *bots) listed.bots.push_back(userOf(*bot));
    return listed;
}

Handled handle(Call& call, const proto::BotReplaceToken& request) {
    const auto bot = ownBot(call, request.name);
    if (!bot) return bot.error();
    endAllTokens(call.world, **bot);
    return proto::BotToken{giveToken(call.world, **bot), userOf(**bot)};
}

Handled handle(Call& call, const proto::BotDelete& request) {
    const auto bot = ownBot(call, request.name);
    if (!bot) return bot.error();
    if (auto deleted = deleteWithBots(call, **bot, "request"); !deleted) return deleted.error();
    return proto::Done{};
}

}  // namespace noughts::core
