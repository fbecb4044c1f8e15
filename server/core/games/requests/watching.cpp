// Looking at games, as they are played and afterwards.
#include "proto/games/watching.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/views.hpp"

namespace noughts::core {

Response handle(Games& games, Call& call, const proto::GameGet& request) {
    const Game& game = *TRY(visibleGame(games, call, request.gameId));
    return viewWithMarks(games, game, call.signedIn());
}

Response handle(Games& games, Call& call, const proto::GameWatch& request) {
    Game& game = *TRY(visibleGame(games, call, request.gameId));
    TRY(games.audience.watch(call.connection, game));
    return viewWithMarks(games, game, call.signedIn());
}

Response handle(Games& games, Call& call, const proto::GameUnwatch& request) {
    games.audience.unwatch(call.connection, request.gameId);
    return proto::Done{};
}

Response handle(Games& games, Call& /*call*/, const proto::GameLive& /*request*/) {
    return proto::LiveGames{games.liveGames()};
}

Response handle(Games& games, Call& call, const proto::GameReplay& request) {
    const Game& game = *TRY(visibleGame(games, call, request.gameId));
    proto::Replay replay;
    rules::Position position(game.setup.terms.variant);
    for (const Move& move : game.match.state().moves) {
        const Side by = position.turn().value();
        position = position.play(move).value();
        replay.moves.push_back(replayedMove(by, move, position));
    }
    return replay;
}

Response handle(Games& games, Call& call, const proto::GameSeries& request) {
    const Game& game = *TRY(visibleGame(games, call, request.gameId));
    return call.query(SeriesQuery{game.number()});
}

}  // namespace noughts::core
