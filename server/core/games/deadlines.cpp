#include "server/core/games/deadlines.hpp"

#include <algorithm>

#include "server/core/games/limits.hpp"
#include "server/core/runtime/calendar.hpp"

namespace noughts::core {

namespace {

/// The uptime is stored at each look, so a crash gives the players at most this much.
constexpr Millis kLongestBetweenLooks = std::chrono::minutes(1);

/// A player is reminded with a quarter of their time left, but no earlier than this before its end.
constexpr Millis kEarliestReminder = std::chrono::hours(24);

static_assert(limits::kClaimAfter.count() <= Calendar::kDaysKept);

Millis timeForEachMove(const Game& game) {
    return std::get<ByDays>(game.setup.terms.time.value()).eachMove();
}

}  // namespace

Uptime Deadlines::uptime() const {
    return runtime_.now() > countsFrom_ ? counted_ + (runtime_.now() - countsFrom_) : counted_;
}

void Deadlines::resume() {
    counted_ = uptime();
    const bool isOpen = runtime_.isPlaying() && runtime_.settings().reachable;
    countsFrom_ = isOpen ? runtime_.now() + limits::kComeback : kNever;
}

void Deadlines::renew(Game& game) {
    game.notes.deadline.reset();
    if (!game.isOver()) {
        const Millis time = timeForEachMove(game);
        const Uptime ends = uptime() + time;
        game.notes.deadline = MoveDeadline{.ends = ends, .due = ends - std::min(time / 4, kEarliestReminder)};
        lookBy(uptime() + kLongestBetweenLooks);
    }
    store(game);
}

void Deadlines::noteReminder(Game& game) {
    MoveDeadline& deadline = game.notes.deadline.value();
    deadline.due = deadline.ends;
    lookBy(deadline.due);
    store(game);
}

void Deadlines::store(Game& game) {
    runtime_.gate.store(UptimeRow{uptime()});
    game.retention.lastChange = runtime_.gate.store(DeadlineRow{game.number(), game.notes.deadline});
}

proto::Clock Deadlines::clockOf(const Game& game) const {
    const Millis time = timeForEachMove(game);
    proto::Clock clock{.left = {time, time}, .running = !game.isOver()};
    Millis& left = clock.left[game.match.toMove()];
    if (const auto& outcome = game.match.state().outcome) {
        if (outcome->reason == Reason::Timeout) left = Millis::zero();
    } else if (const auto& deadline = game.notes.deadline) {
        left = std::max(deadline->ends - uptime(), Millis::zero());
    }
    return clock;
}

std::optional<DueGames> Deadlines::tick() {
    if (!nextLook_ || runtime_.now() < countsFrom_ || uptime() < *nextLook_) return std::nullopt;
    nextLook_ = uptime() + kLongestBetweenLooks;
    runtime_.gate.store(UptimeRow{uptime()});
    return DueGames{uptime()};
}

void Deadlines::lookBy(Uptime due) {
    nextLook_ = std::min(nextLook_.value_or(due), due);
}

std::optional<Timestamp> claimTimeOf(const Runtime& runtime, const Game& game) {
    if (!game.isOnline() || game.isOver() || game.setup.terms.time) return std::nullopt;
    const Timestamp earliest = game.notes.movedAt + limits::kClaimAfter;
    // Days on which the server did not run are made up for, and a wrong date counts as one day.
    const bool lacksDays = earliest <= runtime.date() && runtime.dateFor(limits::kClaimAfter) < earliest;
    return lacksDays ? Timestamp(runtime.today() + std::chrono::days(1)) : earliest;
}

}  // namespace noughts::core
