#include "server/core/games/views.hpp"

#include "server/core/games/games.hpp"
#include "views/games.hpp"

namespace noughts::core {

namespace {

/// The seat with a typed name that wears the host's mark, where the host has no seat as themselves: the one that has
/// the host's name, or else the first.
std::optional<Side> typedSeatOf(const Game& game, const Account& host) {
    if (game.setup.host != host.row.id) return std::nullopt;
    std::optional<Side> found;
    for (const Side side : kSides) {
        const Seat& seat = game.setup.seats[side];
        if (seat.computer || seat.account != host.row.id) continue;
        if (seat.typedName.empty()) return std::nullopt;
        if (!found || seat.typedName == host.row.name) found = side;
    }
    return found;
}

/// Who sits in a seat of this account. A typed name goes with the account that typed it.
proto::Sitter sitterOf(const Seat& seat, const AccountRow& account) {
    if (const auto level = seat.computer)
        return {{std::string(ai::playerName(*level)), proto::Kind::Computer}, false, level};
    if (seat.typedName.empty() || account.deleted) return {{account.name, account.kind}, account.deleted};
    return {{seat.typedName, proto::Kind::Local}, false};
}

/// The players' ratings in a rated game, and once it is over what it changed.
std::optional<BySide<proto::SeatRating>> ratingsOf(const PastResults& results, const Game& game) {
    if (!game.setup.rated || game.isOver()) return game.notes.ratings;
    BySide<proto::SeatRating> ratings;
    for (const Side side : kSides) {
        const auto values = results.ratingOf(*game.seated[side], game.setup.terms.variant);
        ratings[side] = {values.rounded(), values.isProvisional(), std::nullopt};
    }
    return ratings;
}

}  // namespace

std::string nameAt(const Game& game, Side side) {
    return game.match.turns().hasSeat(side) ? sitterOf(game.setup.seats[side], game.seated[side]->row).user.name : "";
}

BySide<proto::Player> playersOf(const Games& games, const Game& game) {
    BySide<proto::Player> players;
    for (const Side side : kSides) {
        if (!game.match.turns().hasSeat(side)) continue;
        const bool present = game.match.levelAt(side) || game.movers[side]->isConnected();
        players[side] = {sitterOf(game.setup.seats[side], game.seated[side]->row), present};
        players[side].looking = game.match.levelAt(side) || games.attention.isLookedAt(game, side);
        if (!players[side].deleted) players[side].nickname = games.hooks.nicknameAt(game, side);
    }
    return players;
}

std::optional<proto::Offer> offerOf(const Game& game) {
    if (game.rematchOffer) return proto::Offer{proto::OfferKind::Rematch, game.rematchOffer->by};
    if (game.match.state().drawOffer) return proto::Offer{proto::OfferKind::Draw, *game.match.state().drawOffer};
    if (game.notes.takeBack && !game.isOver()) return proto::Offer{proto::OfferKind::TakeBack, game.notes.takeBack->by};
    return std::nullopt;
}

proto::Series seriesOf(const Game& game) {
    return views::seriesAfter(game.setup.seriesBefore, game.match);
}

proto::OwnGame viewOf(const Games& games, const Game& game, const Account* viewer) {
    proto::OwnGame own{.game = {.id = game.id,
                                .variant = rules::nameOf(game.setup.terms.variant),
                                .rated = game.setup.rated,
                                .time = game.setup.terms.time,
                                .players = playersOf(games, game),
                                .moves = game.match.state().moves,
                                .position = views::positionOf(game.match),
                                .clock = games.clockOf(game),
                                .result = views::resultOf(game.match),
                                .series = seriesOf(game),
                                .online = game.isOnline(),
                                .canAbort = game.match.canAbort(),
                                .offer = offerOf(game),
                                .ratings = ratingsOf(games.pastResults, game),
                                .scored = game.setup.scored,
                                .startPly = game.setup.startPly,
                                .movedAt = game.notes.movedAt,
                                .paused = game.match.isPaused(),
                                .fromDevice = game.setup.fromDevice}};
    if (game.setup.openingPlies > 0) own.game.openingPlies = game.setup.openingPlies;
    own.game.claimAt = claimTimeOf(games.runtime, game);
    own.game.takenBack = game.wasTakenBack();
    games.hooks.completeView(game, viewer, own.game);
    if (game.notes.rematch) own.game.rematchId = games.table.idOf(*game.notes.rematch);
    for (const Side side : kSides) {
        if (game.sidesOf(viewer)[side]) own.you.push_back(side);
    }
    if (game.includes(viewer) && !game.isMovedBy(viewer)) own.host = game.movers.x->user();
    if (viewer == nullptr) return own;
    const auto& names = games.table.savedGamesOf(*viewer).names;
    if (names.contains(game.number())) own.name = names.at(game.number());
    return own;
}

proto::OwnGame viewWithMarks(const Games& games, const Game& game, const Account* viewer) {
    proto::OwnGame own = viewOf(games, game, viewer);
    if (viewer == nullptr || !game.match.isForTwo()) return own;
    BySide<std::optional<proto::Mark>> marks;
    for (const Side side : kSides) {
        const Seat& seat = game.setup.seats[side];
        const Account& sitter = *game.seated[side];
        const bool wanted = viewer->preferences.settings.customMarks && !viewer->hasBlocked(sitter);
        if (seat.computer || !seat.typedName.empty()) continue;
        if (wanted || &sitter == viewer || game.movers[side] == viewer) marks[side] = sitter.preferences.mark;
    }
    if (const auto side = typedSeatOf(game, *viewer)) marks[*side] = viewer->preferences.mark;
    // One mark for both sides would make the board unreadable.
    if (game.seated.x == game.seated.o && marks.x) marks.o.reset();
    if (marks.x || marks.o) own.marks = std::move(marks);
    return own;
}

std::vector<proto::OwnGame> unfinishedGamesOf(Games& games, const Account& account) {
    std::vector<proto::OwnGame> shown;
    for (const GameNumber number : games.table.savedGamesOf(account).unfinished) {
        shown.push_back(viewOf(games, games.table.at(number), &account));
    }
    return shown;
}

proto::PastGame pastGameOf(const GameRow& game, const BySide<AccountRow>& accounts, AccountId owner,
                           const GameIds& ids) {
    const Setup& setup = game.setup;
    proto::PastGame past{.id = ids.idOf(setup.number),
                         .variant = rules::nameOf(setup.terms.variant),
                         .rated = setup.rated,
                         .time = setup.terms.time,
                         .winner = game.progress.outcome.value().winner,
                         .reason = game.progress.outcome.value().reason,
                         .ratings = game.progress.ratings,
                         .moves = game.progress.moves,
                         .endedAt = game.progress.endedAt.value(),
                         .fromDevice = setup.fromDevice};
    if (setup.startPly > 0) past.startPly = setup.startPly;
    if (setup.openingPlies > 0) past.openingPlies = setup.openingPlies;
    for (const Side side : kSides) {
        if (!game.turns().hasSeat(side)) continue;
        past.players[side] = sitterOf(setup.seats[side], accounts[side]);
        if (setup.seats[side].account == owner && !setup.seats[side].computer) past.sides.push_back(side);
    }
    return past;
}

}  // namespace noughts::core
