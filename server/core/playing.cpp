// What a player can do in a game: move, resign, abort, offer, decline and emote.

#include "server/core/playing.hpp"

#include "server/core/call.hpp"
#include "server/core/referee.hpp"
#include "server/core/timing.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

constexpr Rate kEmotesOfASeat{3, Millis(5000)};

bool isAtMoveLimit(const Game& game) {
    return game.setup.puzzle && game.position.ply() >= limits::kMovesOfAPuzzle;
}

bool isRepeat(const Game& game, const Account& sender, const proto::GameMove& request) {
    return request.ply >= game.setup.startPly && request.ply < game.position.ply() &&
           game.movesFor(&sender, game.sideAt(request.ply)) && game.progress.moves[request.ply] == request.move;
}

std::string_view advice(rules::MoveError error) {
    switch (error) {
        case rules::MoveError::OffTheBoard:
            return "That cell is off the board. Choose one of the legal moves.";
        case rules::MoveError::Taken:
            return "That cell is taken. Choose an empty one.";
        case rules::MoveError::WrongSmallBoard:
            return "Play in the small board that you were sent to, or in any open one if that is closed.";
        case rules::MoveError::NotOneCell:
            return "A move in this game is [row, col]. Choose one of the legal moves.";
        case rules::MoveError::NoSuchStep:
            return "No piece can make that step. Choose one of the legal moves.";
        case rules::MoveError::GameOver:
            break;
    }
    return "This game is over.";
}

}  // namespace

bool isLegalNow(World& world, const Connection& connection, const proto::GameMove& request) {
    const Game* game = world.memory.gameWithId(request.gameId);
    return game != nullptr && !game->isOver() && game->movesFor(connection.account, game->toMove()) &&
           game->position.ply() == request.ply && !isAtMoveLimit(*game) &&
           game->position.play(request.move).has_value();
}

Handled handle(Call& call, const proto::GameMove& request) {
    const auto found = call.ownGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    if (isRepeat(game, call.sender(), request)) return proto::Done{};
    if (game.isOver()) return gameIsOver();
    if (request.ply != game.position.ply()) {
        auto error =
            refusal(ErrorCode::StalePly, "The game is not at that position. Look at the board and move again.");
        error.position = positionOf(game);
        return error;
    }
    if (!game.movesFor(&call.sender(), game.toMove())) {
        return refusal(ErrorCode::NotYourTurn, "It is not your turn. Wait for the other player's move.");
    }
    const auto next = game.position.play(request.move);
    if (!next) return refusal(ErrorCode::IllegalMove, advice(next.error()));
    if (isAtMoveLimit(game)) {
        return refusal(ErrorCode::TooMany, fmt::format("A puzzle takes {} moves at most. Give up, and start again.",
                                                       limits::kMovesOfAPuzzle));
    }
    setPaused(call.world, game, false);
    noteMover(call.world, game);
    playMove(call.world, game, request.move, *next, {.credit = call.connection.credit});
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameResign& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    endGame(call.world, game, {other(game.sideOf(call.sender())), Reason::Resign});
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameAbort& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    if ((*found)->setup.tournament) {
        return refusal(ErrorCode::Forbidden, "A tournament's game cannot be aborted. Play it, or resign.");
    }
    if (!(*found)->canAbort()) {
        return refusal(ErrorCode::Forbidden, (*found)->setup.puzzle ? "The puzzle is under way. Resign to give it up."
                                                                    : "Both sides have moved. Resign or offer a draw.");
    }
    endGame(call.world, **found, {std::nullopt, Reason::Aborted});
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameDraw& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    const Side side = game.sideOf(call.sender());
    if (game.setup.puzzle) return refusal(ErrorCode::Forbidden, "A puzzle has no draw. Play on, or give up.");
    if (game.levelAt(other(side)))
        return refusal(ErrorCode::Forbidden, "This opponent takes no draws. Play on, or resign.");
    if (!game.isOnline() || game.progress.drawOffer == other(side)) {
        endGame(call.world, game, {std::nullopt, Reason::Agreed});
    } else if (game.progress.drawOffer != side) {
        if (game.drawOfferedAtPly[side] == game.position.ply()) {
            return refusal(ErrorCode::Forbidden, "You have just offered a draw. Play on before you offer again.");
        }
        game.drawOfferedAtPly[side] = game.position.ply();
        game.progress.drawOffer = side;
        call.world.memory.fold(game);
        announce(call.world, game, proto::GameOffered{game.id, offerOf(game)});
    }
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameDecline& request) {
    const auto found = call.ownGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    const auto offer = offerOf(game);
    if (!offer) return proto::Done{};
    if (offer->kind == proto::OfferKind::Rematch) {
        clearRematchOffer(call.world, game);
    } else {
        game.progress.drawOffer.reset();
        call.world.memory.fold(game);
    }
    proto::GameOffered gone{game.id};
    if (game.movers[offer->by] != &call.sender()) gone.declined = true;
    announce(call.world, game, std::move(gone));
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameEmote& request) {
    const auto found = call.ownGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    if (!game.isOnline()) return refusal(ErrorCode::Forbidden, "Emotes are for online games.");
    const Side side = game.sideOf(call.sender());
    const Instant now = call.world.now.instant;
    if (const Millis wait = game.emotes[side].wait(kEmotesOfASeat, now); wait > Millis::zero()) return slowDown(wait);
    game.emotes[side].spend(kEmotesOfASeat, now);

    const proto::GameEmoted emoted{game.id, side, request.emote};
    const Account& opponent = *game.seated[other(side)];
    if (opponent.preferences.settings.emotes && !opponent.hasBlocked(call.sender())) {
        announce(call.world, game, emoted);
    } else {
        call.world.tell(call.sender(), emoted);
    }
    return proto::Done{};
}

}  // namespace noughts::core
