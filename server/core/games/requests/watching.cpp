// Looking at games.

#include "proto/games/saved.hpp"
#include "server/core/call.hpp"
#include "server/core/presence.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

Handled handle(Call& /*call*/, const proto::Ping& /*request*/) {
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameList& /*request*/) {
    return proto::GamesListed{unfinishedGamesOf(call.world, call.sender())};
}

Handled handle(Call& call, const proto::GameGet& request) {
    const auto game = call.game(request.gameId);
    if (!game) return game.error();
    return gameWithMarksFor(call.world, **game, call.connection.account);
}

Handled handle(Call& call, const proto::GameWatch& request) {
    const auto game = call.game(request.gameId);
    if (!game) return game.error();
    auto& watching = call.connection.watching;
    if (std::ranges::count(watching, *game) == 0) {
        // A client that never unwatches makes room with its games that have no more moves to tell.
        if (watching.size() >= limits::kWatchedGames) {
            const auto finished = std::ranges::find_if(watching, &Game::isOver);
            if (finished == watching.end()) {
                return refusal(ErrorCode::TooMany, "This connection watches 100 games. Stop watching one first.");
            }
            stopWatching(call.world, call.connection, **finished);
        }
        watching.push_back(*game);
        (*game)->watchers.push_back(&call.connection);
    }
    return gameWithMarksFor(call.world, **game, call.connection.account);
}

Handled handle(Call& call, const proto::GameUnwatch& request) {
    const auto& watching = call.connection.watching;
    const auto game = std::ranges::find(watching, request.gameId, &Game::id);
    if (game != watching.end()) stopWatching(call.world, call.connection, **game);
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameReplay& request) {
    const auto game = call.game(request.gameId);
    if (!game) return game.error();
    proto::Replay replay;
    rules::Position position((*game)->setup.terms.variant);
    for (const Move& move : (*game)->match.state().moves) {
        const Side by = position.turn().value();
        position = position.play(move).value();
        replay.moves.push_back(replayedMove(by, move, position));
    }
    return replay;
}

Handled handle(Call& call, const proto::GameSeries& request) {
    const auto game = call.game(request.gameId);
    if (!game) return game.error();
    return call.browse(SeriesQuestion{(*game)->setup.number});
}

}  // namespace noughts::core
