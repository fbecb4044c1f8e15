// Games whose players already know each other: at one device, against the computer, rematches and take-backs.
#include "server/core/games/requests/starting.hpp"

#include <algorithm>

#include "proto/games/computer.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/house_bots.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/games/views.hpp"
#include "views/catalogue.hpp"

namespace noughts::core {

namespace {

/// What a seat keeps in place of a token that was given `once`. No token has this digest.
constexpr Digest kSpentToken{};

Stop seatIsSignedOut(std::optional<Side> seat) {
    return refuse(ErrorCode::BadCredentials,
                  phrase("other_signed_out", "The other player is signed out. Ask them to sign in again."),
                  {.seat = seat});
}

Stop notOfOneClass(std::optional<Side> seat = {}) {
    return refuse(
        ErrorCode::Forbidden,
        phrase("seat_sheltered", "One of you plays only within their class, so these accounts cannot play each other."),
        {.seat = seat});
}

Attempt<const Account*> accountSeatedBy(Call& call, const Digest& token, std::optional<Side> seat = {}) {
    const Account* holder = TRY(accountOpenedBy(call, token));
    if (holder == nullptr) return seatIsSignedOut(seat);
    return holder;
}

Attempt<Seat> seatFor(Call& call, const proto::Seat& asked, Side side) {
    Seat seat{.account = call.sender().id(), .computer = asked.computer};
    if (asked.name) {
        seat.typedName = TRY(allowedName(call, *asked.name, side));
    } else if (asked.token) {
        const Digest token = digestOf(*asked.token);
        const Account* holder = TRY(accountSeatedBy(call, token, side));
        if (!mayMeet(call.sender(), *holder)) return notOfOneClass(side);
        if (holder != &call.sender()) seat = {.account = holder->id(), .token = token};
    }
    return seat;
}

/// Refuses unless each account that a token seated still has that token, or has brought another.
Attempt<> checkStillSeated(Call& call, const Setup& setup, const proto::GameRematch& request) {
    for (const Side side : kSides) {
        const Seat& seat = setup.seats[side];
        if (!seat.token) continue;
        const auto& brought = side == Side::X ? request.xToken : request.oToken;
        const Account* holder = TRY(accountOpenedBy(call, brought ? digestOf(*brought) : *seat.token));
        if (idOf(holder) != seat.account) return seatIsSignedOut(side);
    }
    return {};
}

Setup rematchSetup(Games& games, const Game& game) {
    const Setup& last = game.setup;
    Setup next{.terms = last.terms,
               .rated = last.rated && games.pastResults.canBeRated(last.terms.variant, *game.seated.x, *game.seated.o),
               .seats = last.seats,
               .host = last.host,
               .seriesBefore = seriesOf(game),
               .listed = last.listed,
               .swapped = game.match.swapsSidesForRematch()};
    if (next.swapped) {
        next.seats.swapSides();
        next.seriesBefore.wins.swapSides();
    }
    games.hooks.prepareRematch(last, next);
    return next;
}

}  // namespace

Attempt<Setup> setupAtDevice(Call& call, const Terms& terms, const BySide<proto::Seat>& asked) {
    if (isByDays(terms.time)) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("days_not_online",
                   "A game by days is for two players online. Here, play without a clock: the game is saved."));
    }
    TRY(checkMayPlayAt(terms.time, &call.sender()));
    Setup setup{.terms = terms, .host = call.sender().id()};
    for (const Side side : kSides) setup.seats[side] = TRY(seatFor(call, asked[side], side));
    const AccountTable& accounts = call.accounts.table;
    if (!mayMeet(accounts.at(setup.seats.x.account), accounts.at(setup.seats.o.account))) return notOfOneClass(Side::O);
    for (const Side side : kSides) {
        if (setup.seats[side].computer) setup.seats[side].account = setup.seats[other(side)].account;
        const Seat& seat = setup.seats[side];
        TRY(checkMayPlayAt(terms.time, seat.typedName.empty() ? &accounts.at(seat.account) : nullptr));
    }
    return setup;
}

Attempt<> checkRoomOfAll(const Games& games, const Call& call, const Setup& setup) {
    for (const AccountId id : {call.sender().id(), setup.seats.x.account, setup.seats.o.account}) {
        TRY(checkRoom(games, call, games.accounts.table.at(id)));
        TRY(checkRoomByDays(games, call, setup.terms, games.accounts.table.at(id)));
    }
    return {};
}

Attempt<> checkLadder(const Games& games, const Setup& setup, const std::function<int(const Account&)>& stepOf) {
    const Seat& seat = setup.seats.x.computer ? setup.seats.x : setup.seats.o;
    if (!seat.computer) return {};
    const Account& player = games.accounts.table.at(seat.account);
    const auto whyNot = [&](int climbed) { return views::whyNotOpen(*seat.computer, setup.terms.variant, climbed); };
    if (!whyNot(stepOf(player))) return {};
    // The refusal names the step that the player is shown as the next.
    return refuse(
        whyNot(std::min(stepOf(player), games.pastResults.ladderStepOf(player, setup.terms.variant))).value());
}

void useSeatTokens(Accounts& accounts, Setup& setup, const BySide<proto::Seat>& asked) {
    for (const Side side : kSides) {
        Seat& seat = setup.seats[side];
        if (!seat.token) continue;
        accounts.sessions.keepAlive(accounts.table.at(seat.account), *seat.token);
        if (asked[side].once == true) seat.token = kSpentToken;
    }
}

Response createGame(Games& games, Call& call, const proto::GameCreate& request) {
    const rules::Variant variant = TRY(checkVariant(request.variant));
    const std::vector<Cell> opening = TRY(checkOpening(variant, request.moves));
    const BySide<proto::Seat> asked{request.x, request.o};
    Setup setup = TRY(setupAtDevice(call, {variant, request.time}, asked));
    TRY(checkRoomOfAll(games, call, setup));
    TRY(checkLadder(games, setup,
                    [&](const Account& player) { return games.pastResults.ladderStepOf(player, variant); }));
    TRY(countNewGame(call, opening.size()));

    useSeatTokens(games.accounts, setup, asked);
    return proto::GameMade{games.start(std::move(setup), opening).id};
}

Response handle(Games& games, Call& call, const proto::GameRematch& request) {
    Game& game = *TRY(ownGame(games, call, request.gameId));
    if (!game.isOver())
        return refuse(ErrorCode::GameNotOver,
                      phrase("rematch_too_early", "Finish this game before asking for a rematch."));
    if (game.notes.rematch) return proto::Done{};
    TRY(games.hooks.checkMayRematch(game));
    if (!game.mayAllMeet()) return notOfOneClass();
    Setup setup = rematchSetup(games, game);
    TRY(checkStillSeated(call, game.setup, request));
    TRY(checkRoomOfAll(games, call, setup));

    const Side side = game.sideOf(call.sender());
    const Account& opponent = *game.seated[other(side)];
    if (opponent.isHouseBot() && !call.runtime.settings().houseBots) return noHouseBots();
    if (game.isOnline() && !opponent.isHouseBot() && (!game.rematchOffer || game.rematchOffer->by == side)) {
        TRY(checkMayInvite(call, opponent));
        const bool isFresh = game.notes.endedAt > call.runtime.date() - limits::kRematchIsNoChallenge;
        if (!isFresh) TRY(checkTakesChallenges(call, opponent));
        games.audience.offerRematch(call.connection, game, side);
    } else {
        TRY(countNewGame(call));
        games.audience.dropRematchOffer(game);
        games.start(std::move(setup), {}, &game);
    }
    return proto::Done{};
}

Response handle(Games& games, Call& call, const proto::GameTakeBack& request) {
    Game& game = *TRY(runningGame(games, call, request.gameId));
    const auto opening = game.match.movesAfterTakeBack(game.sidesOf(&call.sender()));
    if (!opening) return refuse(opening.error());
    for (const Side side : kSides) {
        if (const auto& token = game.setup.seats[side].token) TRY(accountSeatedBy(call, *token));
    }
    TRY(countNewGame(call, opening->size()));

    Setup setup = game.setup;
    setup.swapped = false;
    const std::string name = games.table.nameOf(call.sender(), game.number());
    games.abort(game);
    const Game& next = games.start(std::move(setup), *opening, &game);
    games.table.nameGame(call.sender(), next.number(), name);
    return proto::GameMade{next.id};
}

}  // namespace noughts::core
