#include "server/core/presence.hpp"

#include "proto/accounts/auth.hpp"
#include "proto/games/playing.hpp"
#include "server/core/lobby.hpp"
#include "server/core/looking.hpp"
#include "server/core/queue.hpp"
#include "server/core/referee.hpp"
#include "server/core/secrets.hpp"
#include "server/core/timing.hpp"
#include "server/core/tournaments/hooks.hpp"
#include "server/core/views.hpp"

namespace noughts::core {
namespace {

void join(World& world, Connection& connection, Account& account) {
    connection.account = &account;
    if (account.isConnected()) {
        changeLooks(world, &account, [&] { account.connections.push_back(&connection); });
    } else {
        account.connections.push_back(&connection);
        account.arrival = world.lobby.online.insert(world.lobby.online.begin(), &account);
        presenceChanged(world, account);
    }
    // The reply lists only unfinished games.
    for (const Game* game : account.games) {
        if (game->rematchOffer) world.tell(connection, proto::GameOffered{game->id, offerOf(*game)});
    }
}

/// A game that its player never looked at would wait for ever, and hold one of the house bot's places.
void abortUnseenHouseGames(World& world, const Account& account) {
    for (Game* game : account.games) {
        const bool withHouseBot = game->seated.x->row.houseLevel || game->seated.o->row.houseLevel;
        if (withHouseBot && !game->match.state().begun && game->match.canAbort() && world.isPlaying()) {
            endGame(world, *game, {std::nullopt, Reason::Aborted});
        }
    }
}

}  // namespace

void attach(World& world, Connection& connection, Account& account, const Digest& digest) {
    if (connection.account != &account) {
        detach(world, connection);
        join(world, connection, account);
    }
    connection.tokenDigest = digest;
}

void detach(World& world, Connection& connection) {
    Account* account = connection.account;
    if (account == nullptr) return;
    if (account->place && (*account->place)->connection == &connection) leaveQueue(world, *account);
    if (account->connections.size() > 1) {
        changeLooks(world, account, [&] { std::erase(account->connections, &connection); });
    } else {
        account->connections.clear();
    }
    connection.account = nullptr;
    while (!connection.rematchOffers.empty()) withdrawRematchOffer(world, *connection.rematchOffers.back());
    if (world.settings.server.isPrivate) {
        while (!connection.watching.empty()) stopWatching(world, connection, *connection.watching.back());
        world.lobby.watchers.erase(connection.id);
        stopWatchingTournaments(world, connection.id);
    }
    if (account->isConnected()) return;

    world.lobby.online.erase(account->arrival);
    presenceChanged(world, *account);
    abortUnseenHouseGames(world, *account);
    for (Game* game : account->games) world.memory.release(*game);
    world.memory.release(*account);
}

void endToken(World& world, Account& account, Digest digest, const Connection* asker) {
    world.memory.dropToken(account, digest);
    for (Connection* connection : std::vector(account.connections)) {
        if (connection->tokenDigest != digest) continue;
        detach(world, *connection);
        if (connection != asker) world.tell(*connection, proto::SignedOut{});
    }
}

void endAllTokens(World& world, Account& account, const Connection* asker) {
    while (!account.tokens.empty()) endToken(world, account, account.tokens.back().digest, asker);
}

std::string giveToken(World& world, Account& account) {
    if (account.tokens.size() >= limits::kTokens) {
        endToken(world, account, std::ranges::min_element(account.tokens, {}, &TokenRow::usedAt)->digest);
    }
    std::string token = newToken(world.random);
    world.memory.saveToken(account, digestOf(token), world.now.date);
    return token;
}

std::string replaceTokens(World& world, Connection& connection) {
    Account& account = *connection.account;
    std::string token = newToken(world.random);
    connection.tokenDigest = digestOf(token);
    endAllTokens(world, account);
    world.memory.saveToken(account, connection.tokenDigest, world.now.date);
    return token;
}

void keepAlive(World& world, Account& account, const Digest& digest) {
    const auto token = std::ranges::find(account.tokens, digest, &TokenRow::digest);
    if (world.isWritable() && std::chrono::abs(world.now.date - token->usedAt) >= std::chrono::days(1)) {
        world.memory.saveToken(account, digest, world.now.date);
    }
}

void presenceChanged(World& world, Account& account) {
    for (Game* game : account.games) presenceChanged(world, *game);
    followInTournaments(world, account);
    lobbyChanged(world);
}

void presenceChanged(World& world, Game& game) {
    if (game.notes.rematch) return;
    retime(world, game);
    announcePresence(world, game);
}

void announcePresence(World& world, const Game& game) {
    announce(world, game, proto::GamePresence{game.id, playersOf(game), game.match.clockAt(world.now.instant)});
}

void stopWatching(World& world, Connection& connection, Game& game) {
    std::erase(connection.watching, &game);
    std::erase(game.watchers, &connection);
    world.memory.release(game);
}

}  // namespace noughts::core
