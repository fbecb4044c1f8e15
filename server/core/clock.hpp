// The timers of one game. It is given the time.
#pragma once

#include <cstdint>
#include <optional>

#include "proto/games/game.hpp"
#include "server/core/ids.hpp"
#include "server/core/limits.hpp"

namespace noughts::core {

/// Which of a side's timers count down, or what they wait for.
struct Running {
    Side side = Side::X;
    bool ownTime = false;    ///< Its clock, or its time for this move.
    bool firstMove = false;  ///< The time to make an opening move.
    bool absence = false;    ///< The time that it may be away during its own turns.
    bool held = false;       ///< They count only from the next run(): the side cannot have heard of its turn yet.
    Millis credit{};         ///< By how much the side's move may be late, as it is still on its way.
    std::optional<proto::Awaited> waitsFor;
    std::optional<Instant> waitsUntil;
};

enum class Timer : std::uint8_t { Absence, FirstMove, OwnTime, Comeback };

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

    /// `mover` has moved at `now`, and gets back up to `credit` of what the move took. Everything stands until the next
    /// run().
    void moved(Side mover, bool endsTurn, Millis credit, Instant now);

    /// Gives back up to `time` of what the present move has taken.
    void giveBack(Millis time, Instant now);

    /// Gives back all that has run since the last move. Everything stands until the next run().
    void startMoveAgain();

    /// Gives a side that is connected its whole allowance of absence again.
    void returned(Side side) { awayFor_[side] = {}; }

    /// Whether a timer runs, or will run without anyone doing anything.
    [[nodiscard]] bool isLive() const { return running_.ownTime || running_.firstMove || running_.waitsUntil; }

    /// The first timer to run out, if any runs.
    [[nodiscard]] std::optional<Deadline> deadline() const;

    [[nodiscard]] proto::Clock shown(Instant now) const;

private:
    proto::TimeControl control_;
    BySide<Millis> left_;  ///< Before the present move.
    Millis ownTimeSpent_{};
    Millis firstMoveSpent_{};
    BySide<Millis> awayFor_;
    Running running_;
    Instant since_;
};

}  // namespace noughts::core
