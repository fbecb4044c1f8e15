#include "server/core/timing.hpp"

#include "server/core/computer.hpp"
#include "server/core/presence.hpp"
#include "server/core/referee.hpp"
#include "server/core/tournaments/hooks.hpp"

namespace noughts::core {
namespace {

using proto::Awaited;

Awaited awaiting(Side side) {
    return side == Side::X ? Awaited::X : Awaited::O;
}

/// The longest round trip among the connections from which the move may come. Stale ones are measured again.
Millis creditFor(World& world, const Game& game) {
    Millis credit{};
    if (game.levelAt(game.toMove())) return credit;
    for (Connection* connection : game.movers[game.toMove()]->connections) {
        if (!connection->shows(game.setup.number)) continue;
        credit = std::max(credit, connection->credit);
        if (world.now.instant < connection->nextMeasuring) continue;
        connection->nextMeasuring = world.now.instant + limits::kMeasuring;
        world.gate.send(Measuring{connection->id});
    }
    return credit;
}

/// A tournament pairs those who are still expected back, so its new games count as interrupted too.
bool wasInterrupted(const World& world, const Game& game) {
    return game.wasInterrupted || (game.setup.tournament && game.setup.tournament->tournament <= world.lastInterrupted);
}

/// Who must look at the game before any of its timers runs, if anyone.
Running waitOf(const World& world, const Game& game) {
    const Side side = game.toMove();
    Running wait{.side = side};
    if (!game.isOnline()) {
        if (!game.isLookedAt(side)) wait.waitsFor = awaiting(side);
    } else if (!game.progress.begun) {
        const bool x = game.isLookedAt(Side::X);
        wait.waitsFor = x == game.isLookedAt(Side::O) ? Awaited::Both : awaiting(x ? Side::O : Side::X);
    } else if (!game.hasLooked[side] && world.now.instant < world.comebackEnds && wasInterrupted(world, game)) {
        wait.waitsFor = awaiting(side);
        wait.waitsUntil = world.comebackEnds;
    }
    return wait;
}

Running timersOf(World& world, const Game& game, bool quick) {
    const Side side = game.toMove();
    if (game.isOver() || !world.isPlaying() || game.isPaused()) return {.side = side};
    if (const Running wait = waitOf(world, game); wait.waitsFor) return wait;
    const bool opening = game.position.ply() < game.endOfTurn(2) && !(quick && game.hasLooked[side]);
    return {.side = side,
            .ownTime = !opening,
            .firstMove = opening && game.isOnline(),
            .absence = !game.movers[side]->isPresent(),
            .held = game.turnBatch > world.gate.lastCommitted(),
            .credit = creditFor(world, game)};
}

void noteLooks(World& world, Game& game) {
    if (game.isOver() || !world.isPlaying()) return;
    const BySide<bool> looks{game.isLookedAt(Side::X), game.isLookedAt(Side::O)};
    for (const Side side : kSides) game.hasLooked[side] = game.hasLooked[side] || looks[side];
    if (game.progress.begun || !game.isOnline() || !looks.x || !looks.o) return;
    game.progress.begun = true;
    world.memory.fold(game);
    game.turnBatch = game.residence.written;
    world.heldTimers.emplace_back(game.turnBatch, game.setup.number);
}

void playRandomMove(World& world, Game& game) {
    countAutomaticMove(world, game);
    const auto legal = game.position.legalMoves();
    const Cell move = legal[world.random.below(legal.size())];
    playMove(world, game, move, game.position.play(move).value(), {.automatic = true});
}

void timeIsUp(World& world, Game& game, const Clock& clock) {
    const Timer timer = clock.deadline().value().timer;
    // A round trip that was measured after the timer was set may put it off.
    retime(world, game);
    if (timer != Timer::Comeback && game.due > world.now.instant) return;
    const Side opponent = other(game.toMove());
    switch (timer) {
        case Timer::Comeback:
            announcePresence(world, game);
            break;
        case Timer::Absence:
            endGame(world, game, {opponent, Reason::Abandoned});
            break;
        case Timer::FirstMove:
            countNoShow(world, game);
            endGame(world, game, {std::nullopt, Reason::Aborted});
            break;
        case Timer::OwnTime:
            if (clock.isQuick()) {
                playRandomMove(world, game);
            } else {
                endGame(world, game, {opponent, Reason::Timeout});
            }
            break;
    }
}

/// A socket may have died in the stall without a word, so each must answer before it counts as looking again.
void doubt(World& world, const Account& account) {
    for (Connection* connection : account.connections) {
        if (std::exchange(connection->isInDoubt, true)) continue;
        connection->nextMeasuring = world.now.instant + limits::kMeasuring;
        world.gate.send(Measuring{connection->id});
    }
}

}  // namespace

void retime(World& world, Game& game) {
    promptComputer(world, game);
    if (!game.clock) return;
    Clock& clock = *game.clock;
    const bool wasLive = clock.isLive();
    noteLooks(world, game);
    clock.run(timersOf(world, game, clock.isQuick()), world.now.instant);
    for (const Side side : kSides) {
        if (game.movers[side]->isPresent()) clock.returned(side);
    }
    if (wasLive && !clock.isLive() && !game.isOnline() && !game.isOver()) {
        // A game whose clock stands leaves memory, and must come back with the time that it had.
        game.progress.clocks = clock.shown(world.now.instant).left;
        game.unfolded = game.unfolded.value_or(0);
    }
    const auto deadline = clock.deadline();
    const Instant due = deadline ? deadline->at : kNever;
    if (due == game.due) return;
    if (game.due != kNever) world.timers.erase({game.due, game.setup.number});
    if (due != kNever) world.timers.emplace(due, game.setup.number);
    game.due = due;
}

void timeNewTurn(World& world, Game& game) {
    if (game.clock) {
        game.turnBatch = game.residence.written;
        world.heldTimers.emplace_back(game.turnBatch, game.setup.number);
    }
    retime(world, game);
}

void noteMover(World& world, Game& game) {
    const Side side = game.toMove();
    game.hasLooked[side] = true;
    if (game.progress.begun || !game.isOnline() || !game.isLookedAt(other(side))) return;
    game.progress.begun = true;
    world.memory.fold(game);
}

void startHeldTimers(World& world) {
    auto& held = world.heldTimers;
    while (!held.empty() && held.front().first <= world.gate.lastCommitted()) {
        Game* game = world.memory.game(held.front().second);
        held.pop_front();
        if (game != nullptr) retime(world, *game);
    }
}

void resumeGames(World& world) {
    world.comebackEnds = world.settings.reachable ? world.now.instant + limits::kComeback : kNever;
    world.lastInterrupted = world.tournaments.last;
    for (auto& [number, game] : world.memory.games()) {
        if (!game.clock || game.isOver()) continue;
        for (const Side side : kSides) doubt(world, *game.movers[side]);
    }
    for (auto& [number, game] : world.memory.games()) {
        const bool isTimed = game.clock && !game.isOver();
        if (isTimed) {
            if (game.clock->isLive()) game.clock->startMoveAgain();
            game.wasInterrupted = game.progress.begun;
            game.hasLooked = {};
        }
        retime(world, game);
        if (isTimed) announcePresence(world, game);
    }
}

void setPaused(World& world, Game& game, bool paused) {
    if (!game.clock || game.isOnline() || game.isPaused() == paused) return;
    game.progress.begun = !paused;
    retime(world, game);
    world.memory.fold(game);
    announcePresence(world, game);
}

void runTimers(World& world) {
    while (!world.timers.empty() && world.timers.begin()->first <= world.now.instant) {
        Game& game = world.memory.games().at(world.timers.begin()->second);
        timeIsUp(world, game, game.clock.value());
    }
}

}  // namespace noughts::core
