#include "server/core/games/clocks.hpp"

#include <algorithm>
#include <limits>

#include "server/core/games/jobs.hpp"
#include "server/core/games/limits.hpp"

namespace noughts::core {

ThinkJob thinkingAbout(Runtime& runtime, const Game& game, ai::Level level) {
    const std::vector<Move>& moves = game.match.state().moves;
    return {.game = game.number(),
            .variant = game.setup.terms.variant,
            .position = game.match.position(),
            .level = level,
            .time = game.match.thinkingTime(runtime.now()),
            .seed = runtime.random.below(std::numeric_limits<std::int32_t>::max()),
            .lastMove = moves.empty() ? std::nullopt : std::optional(moves.back().cell())};
}

void Clocks::promptComputer(Game& game) {
    if (game.isOver() || !runtime_.isPlaying() || game.timing.thinkingAtPly == game.match.ply()) return;
    const Side side = game.match.toMove();
    const auto level = game.match.levelAt(side);
    if (!level || !game.movers[side]->isPresent()) return;
    game.timing.thinkingAtPly = game.match.ply();
    runtime_.gate.send(thinkingAbout(runtime_, game, *level));
}

match::Attendance Clocks::attendanceOf(const Game& game, BySide<bool> looks) {
    const bool hasLooked = game.timing.hasLooked[game.match.toMove()];
    Instant awaitedUntil = game.timing.awaitedUntil[game.match.toMove()];
    if (!hasLooked && runtime_.now() < comebackEnds_ &&
        (game.timing.wasInterrupted || hooks_.inheritsInterruption(game))) {
        awaitedUntil = std::max(awaitedUntil, comebackEnds_);
    }
    match::Attendance attendance{.suspended = !runtime_.isPlaying(),
                                 .present = {game.movers.x->isPresent(), game.movers.o->isPresent()},
                                 .looking = looks,
                                 .hasLooked = hasLooked};
    attendance.held = game.timing.turnBatch > runtime_.gate.lastCommitted();
    if (!hasLooked && runtime_.now() < awaitedUntil) attendance.awaitedUntil = awaitedUntil;
    if (game.match.timersRun(attendance)) attendance.credit = attention_.creditForNextMove(game);
    return attendance;
}

void Clocks::awaitCommit(Game& game) {
    game.timing.turnBatch = game.retention.lastChange;
    uncommittedTurns_.emplace_back(game.timing.turnBatch, game.number());
}

void Clocks::noteLooks(Game& game, BySide<bool> looks) {
    if (game.isOver() || !runtime_.isPlaying()) return;
    for (const Side side : kSides) game.timing.hasLooked[side] = game.timing.hasLooked[side] || looks[side];
    const bool begins = !game.match.state().begun && game.isOnline() && looks.x && looks.o;
    // A bot that is back learns of its turn only after the next commit, which may take longer than a strict limit.
    const auto deadline = game.match.hasStrictLimit() ? game.match.deadline() : std::nullopt;
    const bool isBack = deadline && deadline->timer == match::Timer::Comeback && looks[game.match.toMove()];
    if (!begins && !isBack) return;
    if (begins) game.match.begin();
    table_.save(game);
    awaitCommit(game);
}

void Clocks::retime(Game& game) {
    promptComputer(game);
    if (!game.match.isTimed()) return;
    const BySide<bool> looks{attention_.isLookedAt(game, Side::X), attention_.isLookedAt(game, Side::O)};
    noteLooks(game, looks);
    // Clocks that have stopped are stored when the game leaves memory.
    if (game.match.retime(attendanceOf(game, looks), runtime_.now())) game.unsavedSince = game.unsavedSince.value_or(0);

    const auto deadline = game.match.deadline();
    const Instant due = deadline && game.timing.checkingAtPly != game.match.ply() ? deadline->at : kNever;
    const Instant before = std::exchange(game.timing.due, due);
    if (due == before) return;
    if (before != kNever) invariant(timers_.erase({before, game.number()}) == 1, "a running game has one timer");
    if (due != kNever) timers_.emplace(due, game.number());
}

void Clocks::timeNewTurn(Game& game) {
    if (game.match.isTimed()) awaitCommit(game);
    retime(game);
}

void Clocks::noteMover(Game& game) {
    const Side side = game.match.toMove();
    game.timing.hasLooked[side] = true;
    if (game.match.state().begun || !game.isOnline() || !attention_.isLookedAt(game, other(side))) return;
    game.match.begin();
    table_.save(game);
}

void Clocks::startCommittedTurns() {
    while (!uncommittedTurns_.empty() && uncommittedTurns_.front().first <= runtime_.gate.lastCommitted()) {
        Game* game = table_.find(uncommittedTurns_.front().second);
        uncommittedTurns_.pop_front();
        if (game != nullptr) retime(*game);
    }
}

bool Clocks::reprieve(Game& game) {
    constexpr Millis kPunctual{1};
    const Millis late = runtime_.now() - game.timing.due;
    if (!game.match.hasStrictLimit() || late <= kPunctual) return false;
    if (std::exchange(game.timing.reprievedAtPly, game.match.ply()) == game.match.ply()) return false;
    game.match.giveBack(late + limits::kReprieve, runtime_.now());
    retime(game);
    return true;
}

bool Clocks::confirmTimeIsUp(Game& game) {
    if (!runtime_.settings().relayed || game.timing.reachedAt >= game.timing.due) return true;
    ReachJob job{game.number(), game.match.ply(), runtime_.now()};
    for (const Connection* each : game.movers[game.match.toMove()]->connections) job.connections.push_back(each->id);
    runtime_.gate.send(std::move(job));
    game.timing.checkingAtPly = game.match.ply();
    retime(game);
    return false;
}

void Clocks::reached(const ReachJob& job) {
    Game* game = table_.find(job.game);
    if (game == nullptr || game->timing.checkingAtPly != job.ply) return;
    game->timing.checkingAtPly = -1;
    game->timing.reachedAt = job.askedAt;
    retime(*game);
}

void Clocks::awaitPlayers() {
    comebackEnds_ = runtime_.settings().reachable ? runtime_.now() + limits::kComeback : kNever;
}

}  // namespace noughts::core
