#include "server/core/timing.hpp"

#include "server/core/computer.hpp"
#include "server/core/presence.hpp"
#include "server/core/referee.hpp"
#include "server/core/tournaments/hooks.hpp"

namespace noughts::core {
namespace {

/// The longest round trip among the connections from which the move may come. Stale ones are measured again.
Millis creditFor(World& world, const Game& game) {
    Millis credit{};
    if (game.match.levelAt(game.match.toMove())) return credit;
    for (Connection* connection : game.movers[game.match.toMove()]->connections) {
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

/// Who is there to play, as far as the timers depend on it.
match::Attendance attendanceOf(World& world, const Game& game, BySide<bool> looks) {
    const bool hasLooked = game.hasLooked[game.match.toMove()];
    const bool isAwaited = !hasLooked && world.now.instant < world.comebackEnds && wasInterrupted(world, game);
    match::Attendance attendance{.suspended = !world.isPlaying(),
                                 .present = {game.movers.x->isPresent(), game.movers.o->isPresent()},
                                 .looking = looks,
                                 .hasLooked = hasLooked};
    attendance.held = game.turnBatch > world.gate.lastCommitted();
    if (isAwaited) attendance.awaitedUntil = world.comebackEnds;
    if (game.match.timersRun(attendance)) attendance.credit = creditFor(world, game);
    return attendance;
}

void noteLooks(World& world, Game& game, BySide<bool> looks) {
    if (game.isOver() || !world.isPlaying()) return;
    for (const Side side : kSides) game.hasLooked[side] = game.hasLooked[side] || looks[side];
    if (game.match.state().begun || !game.isOnline() || !looks.x || !looks.o) return;
    game.match.begin();
    world.memory.fold(game);
    game.turnBatch = game.residence.written;
    world.heldTimers.emplace_back(game.turnBatch, game.setup.number);
}

void playRandomMove(World& world, Game& game) {
    countAutomaticMove(world, game);
    const auto legal = game.match.position().legalMoves();
    playMove(world, game, legal[world.random.below(legal.size())], {.automatic = true});
}

void timeIsUp(World& world, Game& game) {
    const bool endsWait = game.match.deadline().value().timer == match::Timer::Comeback;
    // A round trip that was measured after the timer was set may put it off.
    retime(world, game);
    if (endsWait) return announcePresence(world, game);
    if (game.due > world.now.instant) return;
    const match::Timer timer = game.match.deadline().value().timer;
    if (timer == match::Timer::QuickMove) return playRandomMove(world, game);
    if (timer == match::Timer::FirstMove) countNoShow(world, game);
    game.match.timeOut(world.now.instant);
    finishGame(world, game);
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
    if (!game.match.isTimed()) return;
    const BySide<bool> looks{game.isLookedAt(Side::X), game.isLookedAt(Side::O)};
    noteLooks(world, game, looks);
    // Clocks that have stopped are stored when the game leaves memory.
    if (game.match.retime(attendanceOf(world, game, looks), world.now.instant))
        game.unfolded = game.unfolded.value_or(0);
    const auto deadline = game.match.deadline();
    const Instant due = deadline ? deadline->at : kNever;
    if (due == game.due) return;
    if (game.due != kNever) world.timers.erase({game.due, game.setup.number});
    if (due != kNever) world.timers.emplace(due, game.setup.number);
    game.due = due;
}

void timeNewTurn(World& world, Game& game) {
    if (game.match.isTimed()) {
        game.turnBatch = game.residence.written;
        world.heldTimers.emplace_back(game.turnBatch, game.setup.number);
    }
    retime(world, game);
}

void noteMover(World& world, Game& game) {
    const Side side = game.match.toMove();
    game.hasLooked[side] = true;
    if (game.match.state().begun || !game.isOnline() || !game.isLookedAt(other(side))) return;
    game.match.begin();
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
        if (!game.match.isTimed() || game.isOver()) continue;
        for (const Side side : kSides) doubt(world, *game.movers[side]);
    }
    for (auto& [number, game] : world.memory.games()) {
        const bool isTimed = game.match.isTimed() && !game.isOver();
        if (isTimed) {
            game.match.startMoveAgain();
            game.wasInterrupted = game.match.state().begun;
            game.hasLooked = {};
        }
        retime(world, game);
        if (isTimed) announcePresence(world, game);
    }
}

void setPaused(World& world, Game& game, bool paused) {
    if (!game.match.setPaused(paused)) return;
    retime(world, game);
    world.memory.fold(game);
    announcePresence(world, game);
}

void runTimers(World& world) {
    while (!world.timers.empty() && world.timers.begin()->first <= world.now.instant) {
        timeIsUp(world, world.memory.games().at(world.timers.begin()->second));
    }
}

}  // namespace noughts::core
