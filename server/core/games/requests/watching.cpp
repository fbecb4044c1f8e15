// Looking at games, as they are played and afterwards.
#include "proto/games/watching.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/views.hpp"
#include "views/games.hpp"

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

Response handle(Games& games, Call& call, const proto::GameLive& /*request*/) {
    // Their class lists its own games.
    if (call.viewer != nullptr && call.viewer->row.sheltered) return proto::LiveGames{};
    return proto::LiveGames{games.liveGames()};
}

Response handle(Games& games, Call& call, const proto::GameReplay& request) {
    const Game& game = *TRY(visibleGame(games, call, request.gameId));
    return views::replayOf(game.setup.terms.variant, game.match.state().moves);
}

Response handle(Games& games, Call& call, const proto::GameSeries& request) {
    const Game& game = *TRY(visibleGame(games, call, request.gameId));
    return call.query(SeriesQuery{game.number()});
}

}  // namespace noughts::core
