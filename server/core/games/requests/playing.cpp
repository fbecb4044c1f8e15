// What a player can do in a game: move, resign, abort, offer, decline, look and emote.
#include "proto/games/playing.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/views.hpp"
#include "views/games.hpp"

namespace noughts::core {

namespace {

constexpr Rate kEmotesOfASeat{3, Millis(5000)};

/// Answers a request that has ended the match, unless the match refused it.
Response finishOrRefuse(Games& games, Game& game, const Result<void, match::Refusal>& ended) {
    if (!ended) return refuse(ended.error());
    games.finish(game);
    return proto::Done{};
}

}  // namespace

Response handle(Games& games, Call& call, const proto::GameMove& request) {
    Game& game = *TRY(anyGame(games, call, request.gameId));
    const auto verdict = game.match.judge(game.sidesOf(&call.sender()), request.ply, request.move);
    if (!verdict) {
        Stop refused = refuse(verdict.error());
        if (verdict.error().error == match::Error::StalePly) refused.value()->position = views::positionOf(game.match);
        return refused;
    }
    if (*verdict == match::Verdict::Repeat) return proto::Done{};
    games.setPaused(game, false);
    games.clocks.noteMover(game);
    games.play(game, request.move, {.credit = games.attention.creditOf(call.connection)});
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameResign& request) {
    Game& game = *TRY(anyGame(games, call, request.gameId));
    return finishOrRefuse(games, game, game.match.resign(game.sidesOf(&call.sender()), call.runtime.now()));
}

Response handle(Games& games, Call& call, const proto::GameAbort& request) {
    Game& game = *TRY(anyGame(games, call, request.gameId));
    return finishOrRefuse(games, game, game.match.abort(game.sidesOf(&call.sender()), call.runtime.now()));
}

Response handle(Games& games, Call& call, const proto::GameDraw& request) {
    Game& game = *TRY(anyGame(games, call, request.gameId));
    const auto step = game.match.askForDraw(game.sidesOf(&call.sender()), call.runtime.now());
    if (!step) return refuse(step.error());
    switch (*step) {
        case match::DrawStep::Offered:
            games.table.setTakeBack(game, std::nullopt);
            games.table.save(game);
            games.audience.announce(game, proto::GameOffered{game.id, offerOf(game)});
            break;
        case match::DrawStep::StillOffered:
            break;
        case match::DrawStep::Agreed:
            games.finish(game);
            break;
    }
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameDecline& request) {
    Game& game = *TRY(ownGame(games, call, request.gameId));
    const auto offer = offerOf(game);
    if (!offer) return proto::Done{};
    if (offer->kind == proto::OfferKind::Rematch) {
        games.audience.dropRematchOffer(game);
    } else if (offer->kind == proto::OfferKind::TakeBack) {
        games.table.setTakeBack(game, std::nullopt);
    } else {
        game.match.dropDrawOffer();
        games.table.save(game);
    }
    proto::GameOffered gone{game.id};
    if (game.movers[offer->by] != &call.sender()) gone.declined = true;
    games.audience.announce(game, std::move(gone));
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameLook& request) {
    games.attention.show(call.connection, request.gameId ? games.table.numberOf(*request.gameId) : std::nullopt);
    games.attention.setVisible(call.connection, request.visible.value_or(false));
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameEmote& request) {
    Game& game = *TRY(ownGame(games, call, request.gameId));
    if (!game.isOnline())
        return refuse(ErrorCode::Forbidden, phrase("emote_not_online", "Emotes are for online games."));
    const Side side = game.sideOf(call.sender());
    const Instant now = call.runtime.now();
    if (const Millis wait = game.emotes[side].wait(kEmotesOfASeat, now); wait > Millis::zero()) return slowDown(wait);
    game.emotes[side].spend(kEmotesOfASeat, now);

    const proto::GameEmoted emoted{game.id, side, request.emote};
    const Account& opponent = *game.seated[other(side)];
    if (opponent.preferences.settings.emotes && !opponent.hasBlocked(call.sender())) {
        games.audience.announce(game, emoted);
    } else {
        call.runtime.tell(call.sender().connections, emoted);
    }
    return proto::Done{};
}

}  // namespace noughts::core
