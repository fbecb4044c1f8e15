#include "server/core/looking.hpp"

#include "server/core/handlers.hpp"
#include "server/core/lobby.hpp"
#include "server/core/presence.hpp"

namespace noughts::core {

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
    connection.credit = std::min(roundTrip, limits::kCredit);
    if (connection.isInDoubt) changeLooks(world, connection.account, [&] { connection.isInDoubt = false; });
}

Handled handle(Call& call, const proto::GameLook& request) {
    Connection& connection = call.connection;
    changeLooks(call.world, connection.account, [&] {
        connection.showsAllGames = false;
        connection.showing = request.gameId ? call.world.memory.numberOf(*request.gameId) : std::nullopt;
    });
    return proto::Done{};
}

}  // namespace noughts::core
