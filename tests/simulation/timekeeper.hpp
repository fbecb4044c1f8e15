// The rules of time, worked out from what the players did. None of the core's timing is used.
#pragma once

#include <map>
#include <set>
#include <span>

#include "proto/games/playing.hpp"
#include "server/core/games/game_ids.hpp"
#include "server/store/reader.hpp"
#include "tests/simulation/basics.hpp"

namespace noughts::simulation {

/// Adds up the most that each turn may be charged, and fails when a clock has lost more, or a timer ends a game or
/// makes a move too early. It is told everything in the order in which it reached the core. Its times leave out all in
/// which the server was down, frozen, unable to store, or over a quarter of a second into a commit.
class Timekeeper {
public:
    explicit Timekeeper(Counts& counts) : counts_(&counts) {}

    /// A batch is on its way to the disk. This alone is told at once.
    void note(std::span<const core::Record> batch);

    void coreStarted(const core::Startup& startup, store::Reader& reader, core::Millis now);
    void pass(core::Millis time);
    /// After a stall of 2 s or more, or when the disk takes writes again.
    void interrupted();
    /// Whether what follows is the work of timers, and of no request.
    void ticking(bool isTicking) { isTicking_ = isTicking; }

    /// `account` is whose the connection is after this answer.
    void answered(core::ConnectionId to, const proto::Request& request, bool isOk,
                  std::optional<core::AccountId> account);
    void signedOut(core::ConnectionId connection);
    void measured(core::ConnectionId connection, core::Millis roundTrip);
    void disconnected(core::ConnectionId connection);

    /// The log tells of every game, also when nobody is connected. A line leaves the gate with its step's messages, at
    /// `heardAt`.
    void logged(const std::string& line, core::Millis heardAt);

private:
    struct Viewer {
        std::optional<core::AccountId> account;
        std::optional<std::string> shows;  ///< Empty for no game. Without a value it shows them all.
        core::Millis credit{};
        bool hasAnswered = true;  ///< Since the last interruption.
    };

    /// What a side's connections come to.
    struct Attendance {
        bool present = false;
        bool looks = false;
        bool isBack = false;
        core::Millis credit{};
    };

    struct TimedGame {
        core::GameRow row;
        int ply = 0;
        core::Millis heardAt{};
        core::Millis ownTime{};
        core::Millis firstMove{};
        BySide<core::Millis> away;
        BySide<Attendance> sides;
        BySide<bool> hasLooked;
        BySide<bool> isAwaited;

        [[nodiscard]] Side toMove() const { return row.turns().sideAt(ply); }
        [[nodiscard]] bool isQuick() const {
            return std::holds_alternative<proto::Quick>(row.setup.terms.time.value());
        }
        /// How much of `time`, which ends at `now`, the side to move may be charged.
        void charge(core::Millis time, core::Millis now, core::Millis comebackEnds);
    };

    void attend(const std::string& id, TimedGame& game) const;
    void attendAll();
    void moved(const std::string& id, TimedGame& game, bool automatic, core::Millis heardAt);
    void ended(const std::string& id, const TimedGame& game, std::string_view reason);
    void requireSpent(const std::string& id, std::string_view what, core::Millis spent, core::Millis allowed);

    Counts* counts_;
    core::GameIds ids_{core::Digest{}};
    core::Millis now_{};
    core::Millis comebackEnds_{};
    bool isTicking_ = false;
    std::map<core::ConnectionId, Viewer> viewers_;
    std::map<std::string, TimedGame> games_;
    std::optional<std::pair<proto::GameMove, core::Millis>> lastMove_;  ///< With its sender's credit.

    // From the batches. What a lost one said is overruled before it is used.
    std::map<core::GameNumber, core::GameRow> unfinished_;
    std::map<std::pair<core::GameNumber, int>, BySide<core::Millis>> clocksAfter_;
    std::set<core::AccountId> houseBots_;
};

}  // namespace noughts::simulation
