#include "common/match/clock.hpp"

#include <algorithm>

namespace noughts::match {

using std::chrono::seconds;

namespace {

Millis remaining(Millis time, Millis spent) {
    return std::max(time - spent, Millis::zero());
}

}  // namespace

BySide<Millis> fullTime(const TimeControl& control) {
    const Millis each = std::visit(Overloaded{[](Fischer fischer) -> Millis { return seconds(fischer.initialS); },
                                              [](Quick quick) -> Millis { return seconds(quick.quickS); },
                                              [](Strict strict) { return Millis(strict.moveMs) + kStartingUp; },
                                              [](ByDays byDays) { return byDays.eachMove(); }},
                                   control);
    return {each, each};
}

void Clock::run(Running running, Instant now) {
    const Millis passed = running_.held ? Millis::zero() : now - since_;
    if (running_.ownTime) ownTimeSpent_ += passed;
    if (running_.firstMove) firstMoveSpent_ += passed;
    if (running_.absence) awayFor_[running_.side] += passed;
    running_ = running;
    since_ = now;
}

void Clock::moved(Side mover, bool endsTurn, Millis credit, Instant now) {
    run({}, now);
    const auto charge = [&](Fischer fischer) {
        left_[mover] = remaining(left_[mover], remaining(ownTimeSpent_, credit));
        if (endsTurn) left_[mover] += seconds(fischer.incrementS);
    };
    std::visit(Overloaded{charge, [&](Quick) { left_ = fullTime(control_); },
                          [&](Strict strict) { left_[mover] = Millis(strict.moveMs); },
                          [&](ByDays) { left_ = fullTime(control_); }},
               control_);
    ownTimeSpent_ = firstMoveSpent_ = {};
}

void Clock::giveBack(Millis time, Instant now) {
    run(running_, now);
    ownTimeSpent_ = remaining(ownTimeSpent_, time);
    firstMoveSpent_ = remaining(firstMoveSpent_, time);
}

std::optional<Deadline> Clock::deadline() const {
    if (running_.waitsUntil) return Deadline{*running_.waitsUntil, Timer::Comeback};
    if (running_.held) return std::nullopt;
    std::optional<Deadline> first;
    const auto consider = [&](bool runs, Millis left, Timer timer) {
        if (runs && (!first || since_ + left < first->at)) first = Deadline{since_ + left, timer};
    };
    consider(running_.absence, kAbsence - awayFor_[running_.side], Timer::Absence);
    consider(running_.firstMove, kFirstMove + running_.credit - firstMoveSpent_, Timer::FirstMove);
    consider(running_.ownTime, left_[running_.side] + running_.credit - ownTimeSpent_,
             isQuick() ? Timer::QuickMove : Timer::OwnTime);
    return first;
}

ClockReading Clock::shown(Instant now) const {
    Clock later = *this;
    later.run(running_, now);
    const Side side = running_.side;
    ClockReading clock{.left = left_, .running = running_.ownTime, .waitsFor = running_.waitsFor};
    clock.left[side] = remaining(left_[side], later.ownTimeSpent_);
    if (running_.firstMove) clock.abortIn = remaining(kFirstMove, later.firstMoveSpent_);
    if (running_.absence) clock.abandonIn = remaining(kAbsence, later.awayFor_[side]);
    if (const Instant until = running_.waitsUntil.value_or(kNever); until != kNever) {
        clock.startsIn = std::max(until - now, Millis::zero());
    }
    return clock;
}

Millis Clock::spent(Instant now) const {
    Clock later = *this;
    later.run(running_, now);
    return later.ownTimeSpent_ + later.firstMoveSpent_;
}

}  // namespace noughts::match
