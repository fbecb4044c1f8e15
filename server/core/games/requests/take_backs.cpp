// A take-back that the opponent agrees to. The game is replaced by one that starts earlier, as against the computer, so
// no game's ply ever goes back: a late move, a watcher and the journal need no special case.
#include "proto/games/take_backs.hpp"

#include "proto/games/playing.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/views.hpp"
#include "views/games.hpp"

namespace noughts::core {

namespace {

/// The ply at which this side's latest turn began, if it has placed a mark.
std::optional<int> startOfLatestTurn(const Game& game, Side side) {
    const rules::Turns& turns = game.match.turns();
    const int given = game.setup.carriesOn() ? 0 : game.setup.startPly;
    for (int ply = game.match.ply() - 1; ply >= given; --ply) {
        if (turns.sideAt(ply) == side) return std::max(given, turns.startOf(turns.turnAt(ply)));
    }
    return std::nullopt;
}

Attempt<> checkTakeBackAt(const Game& game, int ply) {
    if (game.isOver()) return refuse(match::kGameOver);
    if (!game.isOnline())
        return refuse(ErrorCode::Forbidden,
                      phrase("take_back_not_online", "Only in an online game is there an opponent to ask."));
    if (game.setup.mustBePlayed)
        return refuse(ErrorCode::Forbidden,
                      phrase("take_back_in_tournament", "A tournament's game has no take-backs."));
    if (game.setup.rated)
        return refuse(ErrorCode::Forbidden, phrase("take_back_in_rated_game", "A rated game has no take-backs."));
    if (game.seated.x->isBot() || game.seated.o->isBot()) {
        return refuse(ErrorCode::Forbidden, phrase("take_back_with_bot", "A game with a bot has no take-backs."));
    }
    if (ply == game.match.ply()) return {};
    return refuse(ErrorCode::StalePly,
                  phrase("take_back_too_late", "Another move was played first, so nothing was taken back."),
                  {.position = views::positionOf(game.match)});
}

}  // namespace

Response handle(Games& games, Call& call, const proto::GameAskTakeBack& request) {
    Game& game = *TRY(ownGame(games, call, request.gameId));
    TRY(checkTakeBackAt(game, request.ply));
    const Side side = game.sideOf(call.sender());
    if (game.notes.takeBack && game.notes.takeBack->by == side) return proto::Done{};
    if (offerOf(game))
        return refuse(ErrorCode::Forbidden, phrase("offer_open", "An offer is open. It has to be answered first."));
    if (!startOfLatestTurn(game, side)) return refuse(match::kNothingToTakeBack);
    if (std::exchange(game.askedTakeBackAtPly[side], request.ply) == request.ply) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("take_back_just_asked", "You have just asked for a take-back. Play on before you ask again."));
    }
    games.table.setTakeBack(game, TakeBack{side});
    games.audience.announce(game, proto::GameOffered{game.id, offerOf(game)});
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameAcceptTakeBack& request) {
    Game& game = *TRY(ownGame(games, call, request.gameId));
    const auto asked = game.notes.takeBack;
    const bool isAsked = asked && game.movers[asked->by] != &call.sender();
    if (isAsked && game.notes.rematch && request.ply == game.match.ply()) {
        return proto::GameMade{games.table.idOf(*game.notes.rematch)};
    }
    TRY(checkTakeBackAt(game, request.ply));
    if (!isAsked)
        return refuse(ErrorCode::Forbidden,
                      phrase("take_back_not_asked", "Your opponent is not asking for a take-back now."));
    std::vector<Cell> kept = marksOf(game.match.state().moves);
    kept.resize(startOfLatestTurn(game, asked->by).value());
    TRY(countNewGame(call, kept.size()));

    const Setup& last = game.setup;
    const BySide<std::string> names{games.table.nameOf(*game.seated.x, last.number),
                                    games.table.nameOf(*game.seated.o, last.number)};
    games.table.setTakeBack(game, TakeBack{.by = asked->by, .agreed = true});
    games.abort(game);
    const Game& next = games.start(
        {.terms = last.terms, .seats = last.seats, .seriesBefore = last.seriesBefore, .listed = last.listed}, kept,
        &game);
    for (const Side side : kSides) games.table.nameGame(*next.seated[side], next.number(), names[side]);
    return proto::GameMade{next.id};
}

}  // namespace noughts::core
