#include "server/core/looking.hpp"

#include "proto/games/playing.hpp"
#include "server/core/call.hpp"
#include "server/core/lobby.hpp"
#include "server/core/presence.hpp"

namespace noughts::core {
namespace {

constexpr Millis kBetweenChecks{500};

void checkLater(World& world, Connection& connection) {
    if (connection.showing && !std::exchange(connection.isCheckedOn, true)) {
        world.lookers.emplace_back(world.now.instant + kBetweenChecks, connection.id);
    }
}

void checkOn(World& world, Connection& connection) {
    const Instant now = world.now.instant;
    if (!connection.showing || connection.isInDoubt || now < connection.heardAt + limits::kSilence) return;
    Game* game = world.memory.game(*connection.showing);
    if (game == nullptr || !game->match.isTimed() || game->isOver() || !game->isMovedBy(connection.account)) return;
    if (!connection.askedAt) {
        connection.askedAt = now;
        world.gate.send(Measuring{connection.id});
    } else if (now >= *connection.askedAt + limits::kAnswer) {
        changeLooks(world, connection.account, [&] {
            connection.isInDoubt = true;
            // Only this clock stands for a player who does not look, and it should have stood all along.
            if (!game->isOnline() && !game->isLookedAt(game->match.toMove()))
                game->match.giveBack(now - connection.heardAt, now);
        });
    }
}

}  // namespace

void changeLooks(World& world, const Account* account, const std::function<void()>& change) {
    if (account == nullptr) return change();
    std::vector<std::pair<Game*, bool>> before;
    for (Game* game : account->games) {
        if (game->isMovedBy(account)) before.emplace_back(game, account->looksAt(game->setup.number));
    }
    change();
    for (const auto& [game, looked] : before) {
        if (looked == account->looksAt(game->setup.number)) continue;
        presenceChanged(world, *game);
        lobbyChanged(world);
    }
}

void noteRoundTrip(World& world, Connection& connection, Millis roundTrip) {
    connection.hear(world.now.instant);
    connection.credit = std::min(roundTrip, limits::kCredit);
    if (connection.isInDoubt) changeLooks(world, connection.account, [&] { connection.isInDoubt = false; });
}

void checkOnLookers(World& world) {
    while (!world.lookers.empty() && world.lookers.front().first <= world.now.instant) {
        const auto found = world.connections.find(world.lookers.front().second);
        world.lookers.pop_front();
        if (found == world.connections.end()) continue;
        Connection& connection = found->second;
        connection.isCheckedOn = false;
        checkOn(world, connection);
        checkLater(world, connection);
    }
}

Handled handle(Call& call, const proto::GameLook& request) {
    Connection& connection = call.connection;
    changeLooks(call.world, connection.account, [&] {
        connection.showsAllGames = false;
        connection.showing = request.gameId ? call.world.memory.numberOf(*request.gameId) : std::nullopt;
    });
    checkLater(call.world, connection);
    return proto::Done{};
}

}  // namespace noughts::core
