#include "server/core/games/audience.hpp"

#include <algorithm>

#include "proto/games/playing.hpp"
#include "server/core/games/limits.hpp"

namespace noughts::core {

void Audience::announce(const Game& game, proto::Event&& event) {
    std::vector<ConnectionId> to;
    to.reserve(game.accounts.size() + game.watchers.size());
    for (const Account* account : game.accounts) {
        for (const Connection* connection : account->connections) to.push_back(connection->id);
    }
    sendWithWatchers(game, std::move(to), std::move(event));
}

void Audience::tellWatchers(const Game& game, proto::Event&& event) {
    sendWithWatchers(game, {}, std::move(event));
}

void Audience::sendWithWatchers(const Game& game, std::vector<ConnectionId> to, proto::Event&& event) {
    for (const Connection* watcher : game.watchers) {
        // Classes may have changed since it began to watch, and so may who is signed in.
        const Account* account = sessions_.accountOf(*watcher);
        if (!game.includes(account) && game.isOpenTo(account)) to.push_back(watcher->id);
    }
    if (!to.empty()) runtime_.gate.send(SendEvent{std::move(to), std::move(event)});
}

Attempt<> Audience::watch(const Connection& connection, Game& game) {
    std::vector<Game*>& watched = open_[connection].watched;
    if (std::ranges::count(watched, &game) > 0) return {};
    // A client that never unwatches makes room with its games that have no more moves to tell.
    if (watched.size() >= limits::kWatchedGames) {
        const auto finished = std::ranges::find_if(watched, &Game::isOver);
        if (finished == watched.end()) {
            return refuse(ErrorCode::TooMany, phrase("watching_too_many_games",
                                                     "This connection watches 100 games. Stop watching one first."));
        }
        unwatch(connection, (*finished)->id);
    }
    watched.push_back(&game);
    game.watchers.push_back(&connection);
    return {};
}

void Audience::unwatch(const Connection& connection, std::string_view gameId) {
    Game* game = table_.findById(gameId);
    if (game == nullptr || std::erase(open_[connection].watched, game) == 0) return;
    std::erase(game->watchers, &connection);
    table_.considerEvicting(*game);
}

void Audience::unwatchAll(const Connection& connection) {
    for (const auto& watched = open_[connection].watched; !watched.empty();) unwatch(connection, watched.back()->id);
}

void Audience::offerRematch(const Connection& connection, Game& game, Side by) {
    std::vector<Game*>& offered = open_[connection].offered;
    if (offered.size() >= limits::kRematchOffers) withdrawRematchOffer(*offered.front());
    const bool isNew = !game.rematchOffer;
    dropRematchOffer(game);
    game.rematchOffer = {by, &connection};
    offered.push_back(&game);
    if (isNew) announce(game, proto::GameOffered{game.id, proto::Offer{proto::OfferKind::Rematch, by}});
}

void Audience::dropRematchOffer(Game& game) {
    if (!game.rematchOffer) return;
    std::erase(open_[*game.rematchOffer->connection].offered, &game);
    game.rematchOffer.reset();
    table_.considerEvicting(game);
}

void Audience::withdrawRematchOffer(Game& game) {
    if (!game.rematchOffer) return;
    dropRematchOffer(game);
    announce(game, proto::GameOffered{game.id, std::nullopt});
}

void Audience::withdrawRematchOffers(const Connection& connection) {
    for (const auto& offered = open_[connection].offered; !offered.empty();) withdrawRematchOffer(*offered.back());
}

}  // namespace noughts::core
