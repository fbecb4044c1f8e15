// Every unfinished game is saved. These list them, give one a name, stop its clock, or throw it away.
#include "proto/games/saved.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/views.hpp"

namespace noughts::core {

namespace {

/// An unfinished game in the sender's list. It may be at another's device, where the sender does not move.
Attempt<Game*> savedGame(Games& games, Call& call, std::string_view id) {
    Game* game = TRY(anyGame(games, call, id));
    if (game->includes(&call.sender()) && !game->isOver()) return game;
    return runningGame(games, call, id);
}

}  // namespace

Response handle(Games& games, Call& call, const proto::GameList& /*request*/) {
    return proto::GamesListed{unfinishedGamesOf(games, call.sender())};
}

Response handle(Games& games, Call& call, const proto::GameName& request) {
    const Game& game = *TRY(savedGame(games, call, request.gameId));
    const std::string name = TRY(checkGameName(request.name.value_or("")));
    games.table.nameGame(call.sender(), game.number(), name);
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GamePause& request) {
    Game& game = *TRY(runningGame(games, call, request.gameId));
    if (game.isOnline())
        return refuse(ErrorCode::Forbidden,
                      phrase("cannot_be_paused", "An online game cannot be paused. Play on, or resign."));
    games.setPaused(game, true);
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameResume& request) {
    Game& game = *TRY(runningGame(games, call, request.gameId));
    games.setPaused(game, false);
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameDiscard& request) {
    Game& game = *TRY(savedGame(games, call, request.gameId));
    if (game.isOnline()) {
        return refuse(ErrorCode::Forbidden,
                      phrase("game_is_shared", "This game is your opponent's too. Resign it, or offer a draw."));
    }
    games.abort(game);
    return proto::Done{};
}

}  // namespace noughts::core
