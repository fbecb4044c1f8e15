// The timers of one game. It is given the time.
#pragma once

#include <cstdint>
#include <optional>

#include "proto/model.hpp"
#include "server/core/ids.hpp"
#include "server/core/limits.hpp"

namespace noughts::core {

/// Which of a side's timers count down.
struct Running {
    Side side = Side::X;
    bool ownTime = false;    ///< Its clock, or its time for this move.
    bool firstMove = false;  ///< The time to make an opening move.
    bool absence = false;    ///< The time that it may be away during its own turns.
};

enum class Timer : std::uint8_t { Absence, FirstMove, OwnTime };

struct Deadline {
    Instant at;
    Timer timer = Timer::OwnTime;
};

/// Both clocks before the first move.
[[nodiscard]] BySide<Millis> fullTime(const proto::TimeControl& control);

class Clock {
public:
    /// A clock on which nothing runs.
    Clock(proto::TimeControl control, BySide<Millis> left) : control_(control), left_(left) {}

    [[nodiscard]] bool isQuick() const { return std::holds_alternative<proto::Quick>(control_); }

    /// Charges what has run until `now`, and goes on with other timers.
    void run(Running running, Instant now);

    /// `mover` has moved at `now`. Everything stands until the next run().
    void moved(Side mover, bool endsTurn, Instant now);

    /// Gives a side that is connected its whole allowance of absence again.
    void returned(Side side) { absenceLeft_[side] = limits::kAbsence; }

    /// The first timer to run out, if any runs.
    [[nodiscard]] std::optional<Deadline> deadline() const;

    [[nodiscard]] proto::Clock shown(Instant now) const;

private:
    proto::TimeControl control_;
    BySide<Millis> left_;
    BySide<Millis> absenceLeft_{limits::kAbsence, limits::kAbsence};
    Millis firstMoveLeft_ = limits::kFirstMove;
    Running running_;
    Instant since_;
};

}  // namespace noughts::core
