// What happens to a player's games when the player comes, goes or loses their account.
#include "proto/games/playing.hpp"
#include "server/core/games/games.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/games/views.hpp"

namespace noughts::core {

namespace {

Outcome resignationOf(const Game& game, const Account& account) {
    const Side first = game.match.toMove();
    for (const Side side : {first, other(first)}) {
        if (game.seated[side] == &account && side != game.match.computersSide()) return {other(side), Reason::Resign};
    }
    // It only lent its device to other accounts, which should not lose by this.
    return {std::nullopt, Reason::Aborted};
}

}  // namespace

void Games::presenceChanged(const Account& account) {
    for (Game* game : table.gamesOf(account)) presenceChanged(*game);
}

void Games::repeatRematchOffers(const Connection& connection, const Account& account) {
    for (const Game* game : table.gamesOf(account)) {
        if (game->rematchOffer) runtime.tell(connection, proto::GameOffered{game->id, offerOf(*game)});
    }
}

void Games::cutOff(const std::unordered_set<const Account*>& players, Millis time) {
    const bool isLong = time >= limits::kLongStall;
    for (const Account* account : players) {
        if (isLong) attention.doubtConnectionsOf(*account);
    }
    for (const Account* account : players) {
        for (Game* game : table.gamesOf(*account)) {
            if (!game->match.isTimed() || game->isOver() || !game->isMovedBy(account)) continue;
            isLong ? interrupt(*game, *account) : giveBack(*game, *account, time);
        }
    }
}

void Games::giveBack(Game& game, const Account& account, Millis time) {
    if (game.movers[game.match.toMove()] != &account) return;
    game.match.giveBack(time, runtime.now());
    clocks.retime(game);
}

void Games::interrupt(Game& game, const Account& account) {
    if (game.movers[game.match.toMove()] == &account) game.match.startMoveAgain();
    for (const Side side : kSides) {
        if (game.movers[side] != &account || !game.match.state().begun) continue;
        game.timing.hasLooked[side] = false;
        game.timing.awaitedUntil[side] = runtime.now() + limits::kComeback;
    }
    presenceChanged(game);
}

void Games::measured(const Connection& connection, Millis roundTrip) {
    const bool isFirst = !attention.isMeasured(connection);
    attention.measured(connection, roundTrip);
    const Account* account = accounts.sessions.accountOf(connection);
    if (!isFirst || account == nullptr) return;
    // Until now, a strict limit has assumed the longest round trip.
    for (Game* game : table.gamesOf(*account)) {
        if (game->match.hasStrictLimit()) clocks.retime(*game);
    }
}

void Games::wentOffline(const Account& account) {
    for (Game* game : table.gamesOf(account)) {
        // A game that its player never looked at would wait for ever, and hold one of the house bot's places.
        const bool withHouseBot = game->seated.x->isHouseBot() || game->seated.o->isHouseBot();
        if (withHouseBot && !game->match.state().begun && game->match.canAbort() && runtime.isPlaying()) abort(*game);
    }
    for (Game* game : table.gamesOf(account)) table.considerEvicting(*game);
}

void Games::leaveOtherDevices(const Account& account) {
    for (const GameNumber number : std::vector(table.savedGamesOf(account).unfinished)) {
        if (Game& game = table.at(number); !game.isMovedBy(&account)) abort(game);
    }
}

void Games::classesChanged(const Account& account) {
    for (Game* game : std::vector(table.gamesOf(account))) {
        if (game->isSheltered()) liveGamesAt_ = {};
        if (game->mayAllMeet()) continue;
        game->isOver() ? audience.withdrawRematchOffer(*game) : abort(*game);
    }
}

void Games::resignAll(const Account& account) {
    for (const auto& unfinished = table.savedGamesOf(account).unfinished; !unfinished.empty();) {
        Game& game = table.at(unfinished.back());
        end(game, resignationOf(game, account));
    }
}

void Games::withdrawRematchOffers(const Account& account) {
    for (Game* game : table.gamesOf(account)) audience.withdrawRematchOffer(*game);
}

}  // namespace noughts::core
