// The timers of one game. It is given the time.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "common/time_control.hpp"

namespace noughts::match {

/// A point on a clock that never jumps. It means nothing after a restart.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Millis>;
inline constexpr Instant kNever = Instant::max();

/// The time for each move of a side's first turn in an online game.
inline constexpr Millis kFirstMove = std::chrono::seconds(30);

/// What a side's first move has on top of a strict limit, so that a bot can start up.
inline constexpr Millis kStartingUp = std::chrono::seconds(1);

/// How much of its own turns a side may be away for.
inline constexpr Millis kAbsence = std::chrono::seconds(60);

/// Which of a side's timers count down, or what they wait for.
struct Running {
    Side side = Side::X;
    bool ownTime = false;    ///< Its clock, or its time for this move.
    bool firstMove = false;  ///< The time to make an opening move.
    bool absence = false;    ///< The time that it may be away during its own turns.
    bool held = false;       ///< They count only from the next run(): the side cannot have heard of its turn yet.
    Millis credit{};         ///< By how much the side's move may be late, as it is still on its way.
    std::optional<Awaited> waitsFor;
    std::optional<Instant> waitsUntil;
};

/// What can run out.
enum class Timer : std::uint8_t {
    Absence,    ///< The side to move loses, as it has been away too long.
    FirstMove,  ///< The game is aborted.
    OwnTime,    ///< The side to move loses on time.
    QuickMove,  ///< A random move is due.
    Comeback,   ///< The wait for a player after an interruption ends.
};

/// When a timer runs out.
struct Deadline {
    Instant at;
    Timer timer = Timer::OwnTime;
};

/// Both clocks before the first move.
[[nodiscard]] BySide<Millis> fullTime(const TimeControl& control);

/// Counts down the timers that it is told to run. Match decides which those are.
class Clock {
public:
    /// A clock on which nothing runs.
    Clock(TimeControl control, BySide<Millis> left) : control_(control), left_(left) {}

    [[nodiscard]] bool isQuick() const { return std::holds_alternative<Quick>(control_); }
    [[nodiscard]] bool isStrict() const { return std::holds_alternative<Strict>(control_); }

    /// Charges what has run until `now`, and goes on with other timers.
    void run(Running running, Instant now);

    /// `mover` has moved at `now`, and gets back up to `credit` of what the move took. Everything stands until the next
    /// run().
    void moved(Side mover, bool endsTurn, Millis credit, Instant now);

    /// Gives back up to `time` of what the present move has taken.
    void giveBack(Millis time, Instant now);

    /// Gives back all that has run since the last move. Everything stands until the next run().
    void startMoveAgain() { restart(left_); }

    /// Sets both clocks. Everything stands until the next run().
    void restart(BySide<Millis> left) { *this = Clock(control_, left); }

    /// Gives a side that is connected its whole allowance of absence again.
    void returned(Side side) { awayFor_[side] = {}; }

    /// Whether a timer runs, or will run without anyone doing anything.
    [[nodiscard]] bool isLive() const { return running_.ownTime || running_.firstMove || running_.waitsUntil; }

    /// The first timer to run out, if any runs.
    [[nodiscard]] std::optional<Deadline> deadline() const;

    [[nodiscard]] ClockReading shown(Instant now) const;

    /// How long the timers have run since the last move.
    [[nodiscard]] Millis spent(Instant now) const;

private:
    TimeControl control_;
    BySide<Millis> left_;  ///< Before the present move.
    Millis ownTimeSpent_{};
    Millis firstMoveSpent_{};
    BySide<Millis> awayFor_;
    Running running_;
    Instant since_;
};

}  // namespace noughts::match
