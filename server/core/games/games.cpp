#include "server/core/referee.hpp"

#include "proto/games/playing.hpp"
#include "proto/games/starting.hpp"
#include "server/core/awards.hpp"
#include "server/core/computer.hpp"
#include "server/core/lobby.hpp"
#include "server/core/puzzles.hpp"
#include "server/core/queue.hpp"
#include "server/core/scoring.hpp"
#include "server/core/secrets.hpp"
#include "server/core/timing.hpp"
#include "server/core/tournaments/hooks.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

void addConnections(const Account& account, std::vector<ConnectionId>& to) {
    for (const Connection* connection : account.connections) to.push_back(connection->id);
}

void addWatchers(const Game& game, std::vector<ConnectionId>& to) {
    for (const Connection* watcher : game.watchers) {
        if (!game.includes(watcher->account)) to.push_back(watcher->id);
    }
}

std::string describe(const std::optional<proto::TimeControl>& time) {
    if (!time) return "none";
    return std::visit(
        Overloaded{[](proto::Fischer fischer) { return fmt::format("{}+{}", fischer.initialS, fischer.incrementS); },
                   [](proto::Quick quick) { return fmt::format("quick-{}", quick.quickS); }},
        *time);
}

/// One clock at a time: nothing that the account asked for earlier may start another timed game.
void endOtherRequests(World& world, Account& account) {
    leaveQueue(world, account, proto::QueueEnd::Playing);
    for (Connection* connection : account.connections) {
        while (!connection->rematchOffers.empty()) withdrawRematchOffer(world, *connection->rematchOffers.back());
    }
}

}  // namespace

Game& startGame(World& world, Setup setup, const std::vector<Cell>& opening, Game* rematchOf) {
    setup.startedAt = world.now.date;
    if (rematchOf != nullptr) setup.previous = rematchOf->setup.number;
    setup.startPly = static_cast<int>(opening.size());
    setup.scored = opening.empty() && givesPoints(world, *world.memory.account(setup.seats.x.account),
                                                  *world.memory.account(setup.seats.o.account));
    GameRow row{.progress = {match::startingState(setup.terms.time, opening), {.movedAt = world.now.date}}};
    row.setup = std::move(setup);
    if (row.setup.terms.time) {
        const auto looks = [&](Side side) {
            return world.memory.account(row.setup.seats[side].account)->looksAt(world.memory.nextGame());
        };
        const bool wasAgreedEarlier = !row.setup.host && (!row.setup.code.empty() || rematchOf != nullptr);
        row.progress.begun = !wasAgreedEarlier || std::ranges::all_of(kSides, looks);
    }
    Game& game = world.memory.addGame(std::move(row));
    ++world.totals.gamesStarted;
    scoreStart(world, game);
    timeNewTurn(world, game);

    for (Account* account : game.accounts) {
        proto::GameStarted started{.own = gameWithMarksFor(world, game, account)};
        if (!game.setup.code.empty()) started.code = grouped(game.setup.code);
        if (rematchOf != nullptr) started.rematchOf = rematchOf->id;
        world.tell(*account, std::move(started));
        if (!account->hasRoomForAGame()) leaveQueue(world, *account, proto::QueueEnd::TooMany);
        if (game.match.isTimed() && game.isOnline() && account->row.kind != proto::Kind::Bot)
            endOtherRequests(world, *account);
    }
    if (rematchOf != nullptr) {
        rematchOf->notes.rematch = game.setup.number;
        rematchOf->residence.written = game.residence.written;
        std::vector<ConnectionId> watchers;
        addWatchers(*rematchOf, watchers);
        if (!watchers.empty()) world.gate.send(Announcing{watchers, proto::GameRematched{rematchOf->id, game.id}});
    }
    lobbyChanged(world);

    const auto players = playersOf(game);
    world.log(R"(game {} started: variant={} time={} rated={} x="{}" o="{}")", game.id,
              rules::nameOf(game.setup.terms.variant), describe(game.setup.terms.time), game.setup.rated,
              players.x.user.name, players.o.user.name);
    return game;
}

void playMove(World& world, Game& game, const Move& move, Delivery delivery) {
    const Side mover = game.match.toMove();
    const bool hadOffer = game.match.state().drawOffer.has_value();
    ++world.totals.moves;
    game.match.play(move, world.now.instant, delivery.credit);
    game.notes.movedAt = std::max(game.notes.movedAt, world.now.date);
    if (!game.isOver()) {
        world.memory.journal(game);
        timeNewTurn(world, game);
    }

    announce(world, game,
             proto::GameMoved{game.id, mover, move, positionOf(game), game.match.clockAt(world.now.instant),
                              delivery.automatic, game.match.canAbort(), flightOf(game.match.position())});
    if (world.settings.logMoves) {
        const std::string to = move.to ? fmt::format(" to={},{}", move.to->row, move.to->col) : "";
        world.gate.send(
            LogLine{fmt::format("game {} move: ply={} by={} cell={},{}{} auto={}", game.id, game.match.ply() - 1,
                                letter(mover), move.row, move.col, to, delivery.automatic),
                    true});
    }
    if (game.isOver()) {
        finishGame(world, game);
    } else if (hadOffer && !game.match.state().drawOffer) {
        announce(world, game, proto::GameOffered{.gameId = game.id, .declined = true});
    }
}

void endGame(World& world, Game& game, Outcome outcome) {
    game.match.end(outcome, world.now.instant);
    finishGame(world, game);
}

void finishGame(World& world, Game& game) {
    const Outcome outcome = game.match.state().outcome.value();
    ++world.totals.gamesFinished;
    game.notes.endedAt = world.now.date;
    retime(world, game);
    scoreEnd(world, game, outcome);
    scorePuzzle(world, game);
    world.memory.fold(game);
    countInTournament(world, game, outcome);

    world.memory.release(game);
    for (Account* account : game.accounts) {
        const auto earlier = std::exchange(account->lastFinished, game.setup.number);
        if (Game* superseded = earlier ? world.memory.game(*earlier) : nullptr) world.memory.release(*superseded);
    }

    announce(world, game,
             proto::GameOver{game.id, resultOf(game).value(), seriesOf(game), game.match.clockAt(world.now.instant),
                             ratingsOf(game)});
    if (game.counts() && game.match.isForTwo()) {
        awardForGame(world, game, outcome);
        climbLadder(world, game, outcome);
    }
    lobbyChanged(world);
    world.log("game {} over: winner={} reason={} plies={}", game.id,
              outcome.winner ? proto::nameOf(*outcome.winner) : "none", proto::nameOf(outcome.reason),
              game.match.ply());
}

void announce(World& world, const Game& game, proto::Event&& event) {
    std::vector<ConnectionId> to;
    to.reserve(game.accounts.size() + game.watchers.size());
    for (const Account* account : game.accounts) addConnections(*account, to);
    addWatchers(game, to);
    if (!to.empty()) world.gate.send(Announcing{std::move(to), std::move(event)});
}

void clearRematchOffer(World& world, Game& game) {
    if (!game.rematchOffer) return;
    std::erase(game.rematchOffer->connection->rematchOffers, &game);
    game.rematchOffer.reset();
    world.memory.release(game);
}

void withdrawRematchOffer(World& world, Game& game) {
    clearRematchOffer(world, game);
    announce(world, game, proto::GameOffered{game.id, std::nullopt});
}

}  // namespace noughts::core
