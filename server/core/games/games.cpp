#include "server/core/games/games.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "proto/games/playing.hpp"
#include "proto/games/starting.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/jobs.hpp"
#include "server/core/games/views.hpp"
#include "views/games.hpp"

namespace noughts::core {

namespace {

std::string describe(const std::optional<proto::TimeControl>& time) {
    if (!time) return "none";
    return std::visit(
        Overloaded{[](proto::Fischer fischer) { return fmt::format("{}+{}", fischer.initialS, fischer.incrementS); },
                   [](proto::Quick quick) { return fmt::format("quick-{}", quick.quickS); },
                   [](proto::Strict strict) { return fmt::format("strict-{}", strict.moveMs); },
                   [](proto::ByDays byDays) { return fmt::format("days-{}", byDays.days); }},
        *time);
}

std::string logLineOf(const Game& game, std::string_view verb) {
    return fmt::format(R"(game {} {}: variant={} time={} rated={} x="{}" o="{}")", game.id, verb,
                       rules::nameOf(game.setup.terms.variant), describe(game.setup.terms.time), game.setup.rated,
                       nameAt(game, Side::X), nameAt(game, Side::O));
}

/// Gives the event that leads from `last` to its rematch.
proto::GameRematched linkRematch(Game& last, const Game& next) {
    last.notes.rematch = next.number();
    last.retention.lastChange = next.retention.lastChange;
    return {last.id, next.id};
}

}  // namespace

Games::Games(Accounts& players, GameHooks& listener, const PastResults& results, const GameNumbering& numbering,
             const StoredDeadlines& stored)
    : runtime(players.runtime),
      accounts(players),
      hooks(listener),
      pastResults(results),
      table(runtime, accounts.table, numbering),
      audience(accounts, table),
      attention(accounts, table,
                [this](Game& game) {
                    presenceChanged(game);
                    hooks.attentionChanged(game);
                }),
      clocks(runtime, hooks, table, attention),
      deadlines(runtime, stored) {}

const Game& Games::start(Setup setup, const std::vector<Cell>& opening, Game* rematchOf) {
    const Account& x = accounts.table.at(setup.seats.x.account);
    const Account& o = accounts.table.at(setup.seats.o.account);
    setup.startedAt = runtime.date();
    if (rematchOf != nullptr) setup.previous = rematchOf->number();
    setup.startPly = static_cast<int>(opening.size()) - setup.openingPlies;
    setup.scored = setup.startPly == 0 && pastResults.givesPoints(x, o);
    Progress progress{match::startingState(setup.terms.time, opening), {.movedAt = runtime.date()}};
    if (setup.mustBePlayed) progress.moveTimes.emplace(opening.size());
    // One of the two may have agreed to it long ago, so its clock waits until both look.
    if (isRealTime(setup.terms.time) && !setup.host && (!setup.code.empty() || rematchOf != nullptr)) {
        progress.begun = attention.looksAt(x, table.nextNumber()) && attention.looksAt(o, table.nextNumber());
    }
    if (setup.carriesOn()) {
        progress.begun = true;
        const bool hasBank = setup.terms.time && std::holds_alternative<proto::Fischer>(*setup.terms.time);
        if (hasBank) progress.clocks = table.at(*setup.previous).match.state().clocks;
    }
    Game& game = table.add({std::move(setup), std::move(progress)});
    ++totals_.gamesStarted;
    hooks.gameStarted(game);
    clocks.timeNewTurn(game);
    if (game.isByDays()) deadlines.renew(game);
    announceStart(game, rematchOf);
    if (game.isByDays()) hooks.turnByDaysBegan(game);
    if (rematchOf != nullptr) audience.tellWatchers(*rematchOf, linkRematch(*rematchOf, game));
    runtime.log(logLineOf(game, "started"));
    return game;
}

const Game& Games::addFromDevice(GameRow row, const std::string& name, Game* previous) {
    invariant(row.setup.fromDevice && row.setup.host && !row.setup.scored && !row.setup.rated,
              "a game from a device is not online, and gives no points");
    invariant(previous == nullptr || (previous->isOver() && !previous->notes.rematch), "a game has one rematch");
    if (previous != nullptr) row.setup.previous = previous->number();
    Game& game = table.add(std::move(row));
    ++totals_.gamesStarted;
    hooks.gameStarted(game);
    runtime.log(logLineOf(game, "uploaded"));
    if (game.isOver()) {
        storeResult(game, game.notes.movedAt);
        afterResult(game);
    } else {
        table.nameGame(*game.movers.x, game.number(), name);
        clocks.timeNewTurn(game);
        announceStart(game, previous);
    }
    if (previous == nullptr) return game;
    // The players of a game that was replaced would otherwise hear only that it was aborted.
    if (game.isOver() && previous->match.state().wasVoid()) {
        audience.announce(*previous, linkRematch(*previous, game));
    } else {
        audience.tellWatchers(*previous, linkRematch(*previous, game));
    }
    return game;
}

void Games::announceStart(const Game& game, const Game* rematchOf) {
    for (const Account* account : game.accounts) {
        proto::GameStarted started{.own = viewWithMarks(*this, game, account)};
        if (!game.setup.code.empty()) started.code = grouped(game.setup.code);
        if (rematchOf != nullptr) started.rematchOf = rematchOf->id;
        runtime.tell(account->connections, std::move(started));
        hooks.playerSeated(game, *account);
        // A person has one clock at a time, so nothing that they asked for earlier may start another timed game.
        if (!game.match.isTimed() || !game.isOnline() || account->isBot()) continue;
        for (const Connection* connection : account->connections) audience.withdrawRematchOffers(*connection);
    }
}

void Games::play(Game& game, const Move& move, Delivery delivery) {
    const Side mover = game.match.toMove();
    const auto offer = offerOf(game);
    table.setTakeBack(game, std::nullopt);
    ++totals_.moves;
    if (auto& times = game.notes.moveTimes) times->push_back(game.match.timeOfMove(runtime.now(), delivery.credit));
    game.match.play(move, runtime.now(), delivery.credit);
    game.notes.movedAt = std::max(game.notes.movedAt, runtime.date());
    if (!game.isOver() && game.isByDays()) {
        // Start-up loads every game that has moves only in the journal.
        table.save(game);
        deadlines.renew(game);
        if (game.match.toMove() != mover) hooks.turnByDaysBegan(game);
    } else if (!game.isOver()) {
        table.journal(game);
        clocks.timeNewTurn(game);
    }
    proto::GameMoved moved = views::lastMoveOf(game.id, game.match, runtime.now(), delivery.automatic);
    if (game.isByDays()) moved.clock = deadlines.clockOf(game);
    audience.announce(game, std::move(moved));
    if (runtime.settings().logMoves) {
        const std::string to = move.to ? fmt::format(" to={},{}", move.to->row, move.to->col) : "";
        std::string line = fmt::format("game {} move: ply={} by={} cell={},{}{} auto={}", game.id, game.match.ply() - 1,
                                       letter(mover), move.row, move.col, to, delivery.automatic);
        runtime.gate.send(LogLine{.text = std::move(line), .debug = true});
    }
    if (game.isOver()) {
        finish(game);
    } else if (offer && !game.match.state().drawOffer) {
        audience.announce(game, proto::GameOffered{.gameId = game.id, .declined = offer->by != mover});
    }
}

void Games::playComputersMove(const ThinkJob& job, Cell move) {
    Game* game = table.find(job.game);
    if (game != nullptr && !game->isOver() && game->match.ply() == job.position.ply()) play(*game, move);
}

void Games::end(Game& game, Outcome outcome) {
    game.match.end(outcome, runtime.now());
    finish(game);
}

void Games::finish(Game& game) {
    storeResult(game, runtime.date());
    table.keepAsLast(game);
    audience.announce(game, proto::GameOver{game.id, views::resultOf(game.match).value(), seriesOf(game), clockOf(game),
                                            game.notes.ratings, game.wasTakenBack()});
    afterResult(game);
}

void Games::storeResult(Game& game, Timestamp endedAt) {
    invariant(game.isOver() && !game.notes.endedAt, "a result is counted once");
    ++totals_.gamesFinished;
    game.notes.endedAt = endedAt;
    if (!game.wasTakenBack()) table.setTakeBack(game, std::nullopt);
    clocks.retime(game);
    if (game.isByDays()) deadlines.renew(game);
    game.notes.ratings = hooks.gameEnded(game);
    table.save(game);
    hooks.resultSaved(game);
}

void Games::afterResult(const Game& game) {
    const Outcome outcome = *game.match.state().outcome;
    hooks.resultAnnounced(game);
    runtime.log(fmt::format("game {} over: winner={} reason={} plies={}", game.id,
                            outcome.winner ? proto::nameOf(*outcome.winner) : "none", proto::nameOf(outcome.reason),
                            game.match.ply()));
}

void Games::setPaused(Game& game, bool paused) {
    if (!game.match.setPaused(paused)) return;
    clocks.retime(game);
    table.save(game);
    announcePresence(game);
}

void Games::runTimers() {
    while (Game* game = clocks.expired()) timeIsUp(*game);
}

void Games::timeIsUp(Game& game) {
    const bool endsWait = game.match.deadline().value().timer == match::Timer::Comeback;
    // A round trip that was measured after the timer was set may put it off.
    clocks.retime(game);
    if (endsWait) return announcePresence(game);
    if (game.timing.due > runtime.now() || clocks.reprieve(game) || !clocks.confirmTimeIsUp(game)) return;
    const match::Timer timer = game.match.deadline().value().timer;
    if (timer == match::Timer::QuickMove) {
        hooks.movingAutomatically(game);
        const auto legal = game.match.position().legalMoves();
        return play(game, legal[runtime.random.below(legal.size())], {.automatic = true});
    }
    if (timer == match::Timer::FirstMove) hooks.firstMoveMissed(game);
    game.match.timeOut(runtime.now());
    finish(game);
}

void Games::meetDeadline(Game& game) {
    const auto deadline = game.notes.deadline;
    const Uptime now = deadlines.uptime();
    if (!deadline || now < deadline->due) return;
    if (now < deadline->ends) {
        deadlines.noteReminder(game);
        hooks.deadlineIsNear(game, deadline->ends - now);
    } else if (game.match.canAbort()) {
        abort(game);
    } else {
        end(game, {other(game.match.toMove()), Reason::Timeout});
    }
}

std::optional<proto::Clock> Games::clockOf(const Game& game) const {
    return game.isByDays() ? deadlines.clockOf(game) : game.match.clockAt(runtime.now());
}

void Games::resumeAll() {
    deadlines.resume();
    clocks.awaitPlayers();
    const auto isTimed = [](const Game& game) { return game.match.isTimed() && !game.isOver(); };
    for (const auto& [number, game] : table.all()) {
        if (!isTimed(game)) continue;
        for (const Side side : kSides) attention.doubtConnectionsOf(*game.movers[side]);
    }
    for (auto& [number, game] : table.all()) {
        if (isTimed(game)) {
            game.match.startMoveAgain();
            game.timing.wasInterrupted = game.match.state().begun;
            game.timing.hasLooked = {};
        }
        clocks.retime(game);
        if (isTimed(game)) announcePresence(game);
    }
}

void Games::presenceChanged(Game& game) {
    if (game.notes.rematch) return;
    clocks.retime(game);
    announcePresence(game);
}

void Games::announcePresence(const Game& game) {
    audience.announce(game, proto::GamePresence{game.id, playersOf(*this, game), clockOf(game)});
}

}  // namespace noughts::core
