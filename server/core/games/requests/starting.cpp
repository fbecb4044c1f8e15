// Games whose players already know each other: at one device, against the computer, and rematches.

#include "proto/games/playing.hpp"
#include "server/core/admission.hpp"
#include "server/core/call.hpp"
#include "server/core/challenges.hpp"
#include "server/core/computer.hpp"
#include "server/core/naming.hpp"
#include "server/core/presence.hpp"
#include "server/core/puzzles.hpp"
#include "server/core/referee.hpp"
#include "server/core/scoring.hpp"
#include "server/core/secrets.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

/// What a seat keeps in place of a token that was given `once`. No token has this digest.
constexpr Digest kSpentToken{};

Step<Seat> seatFor(Call& call, const proto::Seat& asked, Side side) {
    Seat seat{.account = call.sender().row.id, .computer = asked.computer};
    if (asked.name) {
        const auto name = allowedName(call, *asked.name, side);
        if (!name) return stop(name.error());
        seat.typedName = *name;
    } else if (asked.token) {
        const Digest token = digestOf(*asked.token);
        const auto holder = call.seatedBy(token);
        if (!holder) return stop(holder.error());
        if (*holder != &call.sender()) seat = {.account = (*holder)->row.id, .token = token};
    }
    return seat;
}

/// Stops unless each account that a token seated still has that token, or has brought another.
Step<void> checkStillSeated(Call& call, const Setup& setup, const proto::GameRematch& request) {
    for (const Side side : kSides) {
        const Seat& seat = setup.seats[side];
        if (!seat.token) continue;
        const auto& brought = side == Side::X ? request.xToken : request.oToken;
        const auto holder = call.tokenHolder(brought ? digestOf(*brought) : *seat.token);
        if (!holder) return stop(holder.error());
        if (*holder != nullptr && (*holder)->row.id == seat.account && !whyShutOut(call.world, **holder)) continue;
        auto refused = refusal(ErrorCode::BadCredentials, "The other player is signed out. Ask them to sign in again.");
        refused.seat = side;
        return stop(refused);
    }
    return {};
}

Setup rematchSetup(World& world, const Game& game) {
    const Setup& last = game.setup;
    Setup next{.terms = last.terms,
               .rated = last.rated && canBeRated(world, last.terms.variant, *game.seated.x, *game.seated.o),
               .seats = last.seats,
               .host = last.host,
               .seriesBefore = seriesOf(game),
               .listed = last.listed,
               .swapped = game.match.swapsSidesForRematch()};
    if (next.swapped) {
        next.seats.swapSides();
        next.seriesBefore.wins.swapSides();
    }
    repeatPuzzle(world, last, next);
    return next;
}

void offerRematch(Call& call, Game& game, Side by) {
    auto& offers = call.connection.rematchOffers;
    if (offers.size() >= limits::kRematchOffers) withdrawRematchOffer(call.world, *offers.front());
    const bool isNews = !game.rematchOffer;
    clearRematchOffer(call.world, game);  // Asking again from another connection moves the offer there.
    game.rematchOffer = {by, &call.connection};
    offers.push_back(&game);
    if (isNews) announce(call.world, game, proto::GameOffered{game.id, offerOf(game)});
}

}  // namespace

Handled handle(Call& call, const proto::GameCreate& request) {
    const auto variant = rules::variantNamed(request.variant);
    if (variant && rules::turnsOf(*variant).seats == 1) return createPuzzle(call, request);
    const auto terms = Call::terms(request.variant, request.time);
    if (!terms) return terms.error();
    const auto opening = Call::opening(*terms, request.moves);
    if (!opening) return opening.error();
    Setup setup{.terms = *terms, .host = call.sender().row.id};
    for (const Side side : kSides) {
        const auto seat = seatFor(call, side == Side::X ? request.x : request.o, side);
        if (!seat) return seat.error();
        setup.seats[side] = *seat;
    }
    if (auto room = call.checkRoom(setup); !room) return room.error();
    for (const Side side : kSides) {
        Seat& seat = setup.seats[side];
        if (!seat.computer) continue;
        seat.account = setup.seats[other(side)].account;
        const Account& player = *call.world.memory.account(seat.account);
        if (auto open = checkLadder(*seat.computer, *terms, player); !open) return open.error();
    }
    if (auto counted = call.countNewGame(opening->size()); !counted) return counted.error();
    for (const Side side : kSides) {
        Seat& seat = setup.seats[side];
        if (!seat.token) continue;
        keepAlive(call.world, *call.world.memory.account(seat.account), *seat.token);
        if ((side == Side::X ? request.x : request.o).once.value_or(false)) seat.token = kSpentToken;
    }
    return proto::GameMade{startGame(call.world, std::move(setup), *opening).id};
}

Handled handle(Call& call, const proto::GameRematch& request) {
    const auto found = call.ownGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    if (!game.isOver()) return refusal(ErrorCode::GameNotOver, "Finish this game before asking for a rematch.");
    if (game.notes.rematch) return proto::Done{};
    if (game.setup.tournament && call.world.tournaments.all.contains(game.setup.tournament->tournament)) {
        return refusal(ErrorCode::Forbidden, "The tournament chooses your next game. Ask again when it is over.");
    }

    Setup setup = rematchSetup(call.world, game);
    if (auto seated = checkStillSeated(call, game.setup, request); !seated) return seated.error();
    if (auto room = call.checkRoom(setup); !room) return room.error();

    const Side side = game.sideOf(call.sender());
    const bool againstHouseBot = game.seated[other(side)]->row.houseLevel.has_value();
    if (againstHouseBot && !call.world.settings.houseBots) return noHouseBots();
    if (game.isOnline() && !againstHouseBot && (!game.rematchOffer || game.rematchOffer->by == side)) {
        const auto allowed = checkMayChallenge(call.world, call.sender(), *game.seated[other(side)]);
        if (!allowed) return allowed.error();
        offerRematch(call, game, side);
    } else {
        if (auto counted = call.countNewGame(); !counted) return counted.error();
        clearRematchOffer(call.world, game);
        startGame(call.world, std::move(setup), {}, &game);
    }
    return proto::Done{};
}

}  // namespace noughts::core
