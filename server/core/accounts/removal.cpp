#include "server/core/deletion.hpp"

#include "server/core/challenges.hpp"
#include "server/core/presence.hpp"
#include "server/core/referee.hpp"
#include "server/core/tournaments/hooks.hpp"

namespace noughts::core {

namespace {

Outcome givingUp(const Game& game, const Account& account) {
    const Side first = game.match.toMove();
    for (const Side side : {first, other(first)}) {
        if (game.seated[side] == &account && side != game.match.computersSide()) return {other(side), Reason::Resign};
    }
    // It only lent its device to other accounts, which should not lose by this.
    return {std::nullopt, Reason::Aborted};
}

}  // namespace

void withdrawFromPlay(World& world, Account& account) {
    while (!account.unfinished.empty()) {
        Game& game = world.memory.games().at(account.unfinished.back());
        endGame(world, game, givingUp(game, account));
    }
    while (!account.challenges.empty()) {
        endChallenge(world, account, account.challenges.back(), proto::ChallengeEnd::Cancelled);
    }
    declineAllTo(world, account);
    for (Game* game : account.games) {
        if (game->rematchOffer) withdrawRematchOffer(world, *game);
    }
    leaveTournaments(world, account);
}

void deleteAccount(World& world, Account& account, std::string_view cause, const Connection* asker) {
    endAllTokens(world, account, asker);
    withdrawFromPlay(world, account);
    world.memory.erase(account);
    presenceChanged(world, account);
    world.log("account deleted: id={} by={}", static_cast<std::int64_t>(account.row.id), cause);
}

Step<void> deleteWithBots(Call& call, Account& account, std::string_view cause) {
    if (auto loaded = account.row.owner ? call.load(*account.row.owner) : Step<void>(); !loaded) return loaded;
    if (auto loaded = call.loadGamesOf(account); !loaded) return loaded;
    const auto bots = call.botsOf(account);
    if (!bots) return stop(bots.error());
    for (Account* bot : *bots) deleteAccount(call.world, *bot, cause, &call.connection);
    deleteAccount(call.world, account, cause, &call.connection);
    return {};
}

void deleteIdleGuests(World& world, std::span<const AccountId> candidates) {
    for (const AccountId id : candidates) {
        Account& account = *world.memory.account(id);
        const AccountRow& row = account.row;
        const bool isIdle =
            !account.isConnected() && world.dateFor(limits::kUnusedTokenLife) - row.usedAt >= limits::kUnusedTokenLife;
        if (row.kind == proto::Kind::Guest && !row.deleted && isIdle && world.memory.hasGamesOf(account)) {
            deleteAccount(world, account, "disuse");
        }
    }
}

}  // namespace noughts::core
