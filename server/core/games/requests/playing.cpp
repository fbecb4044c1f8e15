// What a player can do in a game: move, resign, abort, offer, decline and emote.

#include "server/core/playing.hpp"

#include "server/core/call.hpp"
#include "server/core/referee.hpp"
#include "server/core/timing.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

constexpr Rate kEmotesOfASeat{3, Millis(5000)};

/// Answers a request that has ended the match, unless the match refused it.
Handled finishOrRefuse(World& world, Game& game, const Result<void, match::Refusal>& ended) {
    if (!ended) return refusal(ended.error());
    finishGame(world, game);
    return proto::Done{};
}

}  // namespace

bool isLegalNow(World& world, const Connection& connection, const proto::GameMove& request) {
    const Game* game = world.memory.gameWithId(request.gameId);
    return game != nullptr &&
           game->match.judge(game->sidesOf(connection.account), request.ply, request.move) == match::Verdict::Play;
}

Handled handle(Call& call, const proto::GameMove& request) {
    const auto found = call.anyGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    const auto verdict = game.match.judge(game.sidesOf(&call.sender()), request.ply, request.move);
    if (!verdict) {
        proto::Error error = refusal(verdict.error());
        if (error.code == ErrorCode::StalePly) error.position = positionOf(game);
        return error;
    }
    if (*verdict == match::Verdict::Repeat) return proto::Done{};
    setPaused(call.world, game, false);
    noteMover(call.world, game);
    playMove(call.world, game, request.move, {.credit = call.connection.credit});
    return proto::Done{};
}

Handled handle(Call& call, const proto::GameResign& request) {
    const auto found = call.anyGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    return finishOrRefuse(call.world, game, game.match.resign(game.sidesOf(&call.sender()), call.world.now.instant));
}

Handled handle(Call& call, const proto::GameAbort& request) {
    const auto found = call.anyGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    return finishOrRefuse(call.world, game, game.match.abort(game.sidesOf(&call.sender()), call.world.now.instant));
}

Handled handle(Call& call, const proto::GameDraw& request) {
    const auto found = call.anyGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    const auto step = game.match.askForDraw(game.sidesOf(&call.sender()), call.world.now.instant);
    if (!step) return refusal(step.error());
    switch (*step) {
        case match::DrawStep::Offered:
            call.world.memory.fold(game);
            announce(call.world, game, proto::GameOffered{game.id, offerOf(game)});
            break;
        case match::DrawStep::StillOffered:
            break;
        case match::DrawStep::Agreed:
            finishGame(call.world, game);
            break;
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
        game.match.dropDrawOffer();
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
