#pragma once

#include <algorithm>
#include <span>

#include "common/match/match.hpp"
#include "server/core/accounts/account.hpp"
#include "server/core/games/records.hpp"
#include "server/core/runtime/gate.hpp"
#include "server/core/runtime/throttle.hpp"

namespace noughts::core {

struct RematchOffer {
    Side by = Side::X;
    const Connection* connection = nullptr;  ///< The offer ends when this one signs out.
};

/// What Clocks keeps about a game.
struct Timing {
    Instant due = kNever;       ///< Its entry among the timers.
    BatchNumber turnBatch = 0;  ///< The side to move hears of its turn when this batch has committed.
    BySide<bool> hasLooked;     ///< Since the game's start, or since it was interrupted.
    bool wasInterrupted = false;
    BySide<Instant> awaitedUntil;  ///< For a side that alone was cut off from the core.
    int checkingAtPly = -1;        ///< The ply whose timer waits for a ReachJob, if any.
    Instant reachedAt;             ///< When the last ReachJob that has ended was asked for.
    int reprievedAtPly = -1;       ///< The latest ply whose strict limit ran out while the server was busy.
    int thinkingAtPly = -1;        ///< The latest ply for which a ThinkJob has gone out.
};

/// A game in memory: a match, with who plays in it and who follows it. Only the code in this folder changes it.
struct Game {
    Setup setup;
    match::Match match;
    GameNotes notes;
    std::string id;
    BySide<const Account*> seated;
    BySide<const Account*> movers;         ///< Who moves for each side: the one seated, or the host.
    std::vector<const Account*> accounts;  ///< Everyone seated, then the host, once each.
    std::vector<const Connection*> watchers;
    std::optional<RematchOffer> rematchOffer;
    BySide<TokenBucket> emotes;
    BySide<int> askedTakeBackAtPly{-1, -1};
    Timing timing;
    /// Set while its row is behind: the serial of its oldest move that is only in the journal, or 0 for a change that
    /// is only in memory.
    std::optional<std::int64_t> unsavedSince;
    Retention retention;

    [[nodiscard]] GameNumber number() const { return setup.number; }
    [[nodiscard]] bool isOnline() const { return match.isOnline(); }
    [[nodiscard]] bool isOver() const { return match.isOver(); }
    [[nodiscard]] bool isByDays() const { return noughts::isByDays(setup.terms.time); }
    [[nodiscard]] bool wasTakenBack() const { return notes.takeBack && notes.takeBack->agreed; }
    [[nodiscard]] bool counts() const { return setup.counts(match.state()); }
    [[nodiscard]] bool isRunning() const {
        return !isOver() && (match.hasLiveClock() || std::ranges::any_of(accounts, &Account::isConnected));
    }
    [[nodiscard]] bool isMovedBy(const Account* account) const { return movers.x == account || movers.o == account; }
    [[nodiscard]] bool includes(const Account* account) const { return std::ranges::count(accounts, account) > 0; }

    /// Whether a sheltered pupil is in it, so that it is on no public list.
    [[nodiscard]] bool isSheltered() const {
        return std::ranges::any_of(accounts, [](const Account* each) { return each->row.sheltered; });
    }

    /// Whether nobody in it is sheltered from this viewer, or the viewer is in it too.
    [[nodiscard]] bool isOpenTo(const Account* viewer) const {
        return std::ranges::all_of(accounts, [&](const Account* each) { return maySee(viewer, *each); }) ||
               includes(viewer);
    }

    /// Whether all who are in it may still meet each other.
    [[nodiscard]] bool mayAllMeet() const {
        return mayMeet(*seated.x, *seated.o) && mayMeet(*seated.x, *accounts.back()) &&
               mayMeet(*seated.o, *accounts.back());
    }

    /// The sides whose moves the account chooses.
    [[nodiscard]] match::Sides sidesOf(const Account* account) const {
        const auto moves = [&](Side side) {
            return match.turns().hasSeat(side) && movers[side] == account && !setup.seats[side].computer;
        };
        return {moves(Side::X), moves(Side::O)};
    }

    /// The side for which one of its movers speaks.
    [[nodiscard]] Side sideOf(const Account& mover) const { return match.sideOf(sidesOf(&mover)); }

    /// The one or two accounts that hold its seats.
    [[nodiscard]] std::span<const Account* const> seatedOnce() const {
        return std::span(accounts).first(seated.x == seated.o ? 1 : 2);
    }
};

}  // namespace noughts::core
