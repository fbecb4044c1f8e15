#pragma once

#include "server/core/accounts/limits.hpp"
#include "server/core/classes/limits.hpp"
#include "server/core/matchmaking/limits.hpp"
#include "server/core/runtime/requests.hpp"
#include "server/core/service/features.hpp"
#include "server/core/standing/leaderboards.hpp"

namespace noughts::core {

/// The chores that keep memory and the database from growing: a sweep each second, and expiry each minute.
class Housekeeping {
public:
    [[nodiscard]] Instant nextDue() const { return nextSweep_; }
    void tick(Features& features, Requests& requests) {
        using namespace std::chrono_literals;
        Runtime& runtime = features.runtime;
        if (runtime.now() < nextSweep_) return;
        nextSweep_ = runtime.now() + 1s;
        // Games first, as they hold their accounts.
        const BatchNumber seenByAll = requests.seenByAll();
        features.games.table.sweep(seenByAll);
        features.accounts.table.sweep(seenByAll);
        features.uploads.sweep(seenByAll);

        // Service::loaded() meets the deadlines of those that this finds.
        if (const auto due = features.games.deadlines.tick()) requests.load(*due);
        // Service::loaded() removes those that this finds, and asks for more.
        if (const auto id = features.classes.table.leftOver(); id && runtime.isWritable())
            requests.load(LeftoversOf{*id});

        if (runtime.now() < nextExpiry_) return;
        nextExpiry_ = runtime.now() + 1min;
        runtime.throttle.forgetIdle(runtime.now());
        if (!runtime.isWritable()) return;
        // A token is in use for as long as its connection lasts.
        features.accounts.sessions.keepAllAlive();
        const Timestamp longAgo = runtime.dateFor(limits::kUnusedTokenLife) - limits::kUnusedTokenLife;
        runtime.gate.store(
            DropExpired{longAgo, runtime.dateFor(limits::kChallengeLife), runtime.dateFor(kLongestBoardPeriod)});
        // Service::loaded() deletes those that this finds.
        requests.load(IdleGuests{longAgo});

        const Timestamp hour = std::chrono::floor<std::chrono::hours>(runtime.date());
        if (features.classes.table.isEmpty() || std::exchange(classesAgedAt_, hour) == hour) return;
        runtime.gate.store(AgeUntaughtClasses{
            runtime.date(), runtime.dateFor(limits::kUntaughtNamesLife) - limits::kUntaughtNamesLife});
    }

private:
    Instant nextSweep_;
    Instant nextExpiry_;
    Timestamp classesAgedAt_;
};

}  // namespace noughts::core
