#include "server/core/clock.hpp"

#include <algorithm>

namespace noughts::core {

using std::chrono::seconds;

BySide<Millis> fullTime(const proto::TimeControl& control) {
    const seconds each(std::visit(
        Match{[](proto::Fischer fischer) { return fischer.initialS; }, [](proto::Quick quick) { return quick.quickS; }},
        control));
    return {each, each};
}

void Clock::run(Running running, Instant now) {
    const auto charge = [&](bool runs, Millis& left) {
        if (runs) left = std::max(left - (now - since_), Millis::zero());
    };
    charge(running_.ownTime, left_[running_.side]);
    charge(running_.firstMove, firstMoveLeft_);
    charge(running_.absence, absenceLeft_[running_.side]);
    running_ = running;
    since_ = now;
}

void Clock::moved(Side mover, bool endsTurn, Instant now) {
    run({}, now);
    firstMoveLeft_ = limits::kFirstMove;
    if (isQuick()) {
        left_ = fullTime(control_);
    } else if (endsTurn) {
        left_[mover] += seconds(std::get<proto::Fischer>(control_).incrementS);
    }
}

std::optional<Deadline> Clock::deadline() const {
    std::optional<Deadline> first;
    const auto consider = [&](bool runs, Millis left, Timer timer) {
        if (runs && (!first || since_ + left < first->at)) first = Deadline{since_ + left, timer};
    };
    consider(running_.absence, absenceLeft_[running_.side], Timer::Absence);
    consider(running_.firstMove, firstMoveLeft_, Timer::FirstMove);
    consider(running_.ownTime, left_[running_.side], Timer::OwnTime);
    return first;
}

proto::Clock Clock::shown(Instant now) const {
    Clock later = *this;
    later.run(running_, now);
    proto::Clock clock{.left = later.left_, .running = running_.ownTime};
    if (running_.firstMove) clock.abortIn = later.firstMoveLeft_;
    if (running_.absence) clock.abandonIn = later.absenceLeft_[running_.side];
    return clock;
}

}  // namespace noughts::core
