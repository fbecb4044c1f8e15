// What the core holds in memory of a connection, an account and a game.
#pragma once

#include <algorithm>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/match/match.hpp"
#include "server/core/records.hpp"
#include "server/core/throttle.hpp"

namespace noughts::core {

struct Account;
struct Game;
struct Tournament;

struct Connection {
    ConnectionId id{};
    Origin origin;
    Account* account = nullptr;  ///< Null until it signs in.
    bool isOperator = false;     ///< A command on the server's machine: an admin with no account.
    Digest tokenDigest{};
    std::vector<Game*> watching;
    std::vector<Game*> rematchOffers;

    bool showsAllGames = true;  ///< Until it sends game.look.
    bool isInDoubt = false;     ///< It has not answered since a long stall or a silence, and may be dead.
    bool isCheckedOn = false;   ///< It is among World::lookers.
    std::optional<GameNumber> showing;
    Instant heardAt;
    std::optional<Instant> askedAt;  ///< When it was pinged for its silence.
    Millis credit{};                 ///< Its last measured round trip, up to limits::kCredit.
    Instant nextMeasuring;

    void hear(Instant now) {
        heardAt = now;
        askedAt.reset();
    }

    [[nodiscard]] bool shows(GameNumber game) const { return showsAllGames || showing == game; }
};

/// A place in the queue.
struct Place {
    Connection* connection = nullptr;
    Terms terms;
    std::optional<bool> rated;
    bool bots = false;
    Instant since;
};

/// What decides when something may leave memory.
struct Residence {
    BatchNumber written = 0;  ///< The batch of its latest change.
    bool listed = false;      ///< Whether the next sweep will look at it.
};

struct Account : StoredAccount {
    std::string look;  ///< Of its name. Guests and the deleted have none, as their names are reserved.
    std::vector<Connection*> connections;
    std::vector<Game*> games;              ///< Those in memory; while it is connected, all of its unfinished ones are.
    std::vector<Tournament*> tournaments;  ///< The unfinished ones that it is in or runs.
    std::optional<GameNumber> lastFinished;
    std::optional<std::list<Place>::iterator> place;
    std::list<Account*>::iterator arrival;  ///< Its entry in the lobby, while it is connected.
    Residence residence;

    [[nodiscard]] bool isConnected() const { return !connections.empty(); }
    [[nodiscard]] bool isPresent() const { return isConnected() || row.houseLevel; }

    [[nodiscard]] bool looksAt(GameNumber game) const {
        return row.houseLevel || std::ranges::any_of(connections, [&](const Connection* each) {
                   return each->shows(game) && !each->isInDoubt;
               });
    }

    /// Whether it is a person or a guest with an unfinished online game that is timed. It must be connected.
    [[nodiscard]] bool isOnTheClock() const;

    [[nodiscard]] bool hasRoomForAGame() const {
        return unfinished.size() < (row.houseLevel ? limits::kUnfinishedGamesOfAHouseBot : limits::kUnfinishedGames);
    }

    /// A block covers the bots of the one who is blocked.
    [[nodiscard]] bool hasBlocked(const Account& another) const {
        return std::ranges::any_of(blocked,
                                   [&](AccountId id) { return id == another.row.id || id == another.row.owner; });
    }
};

struct RematchOffer {
    Side by = Side::X;
    Connection* connection = nullptr;
};

/// A match, with who plays in it and who follows it.
struct Game {
    Setup setup;
    match::Match match;
    GameNotes notes;
    std::string id;

    Instant due = kNever;       ///< Its entry among the timers.
    BatchNumber turnBatch = 0;  ///< The side to move hears of its turn when this batch has committed.
    BySide<bool> hasLooked;     ///< Since the game's start, or since it was interrupted.
    bool wasInterrupted = false;

    BySide<Account*> seated;
    BySide<Account*> movers;         ///< On whose presence each side depends: the one seated, or the host.
    std::vector<Account*> accounts;  ///< Everyone seated, then the host, once each.
    std::vector<Connection*> watchers;

    std::optional<RematchOffer> rematchOffer;
    BySide<Allowance> emotes;
    int thinkingAtPly = -1;  ///< The latest ply for which a ThinkJob has gone out.

    /// The serial of its oldest move that is in the journal only; 0 for a change that is in memory only.
    std::optional<std::int64_t> unfolded;
    Residence residence;

    [[nodiscard]] bool isOnline() const { return match.isOnline(); }
    [[nodiscard]] bool isOver() const { return match.isOver(); }
    [[nodiscard]] bool counts() const { return setup.counts(match.state()); }
    [[nodiscard]] bool isLookedAt(Side side) const { return movers[side]->looksAt(setup.number); }
    [[nodiscard]] bool isRunning() const {
        return !isOver() && (match.hasLiveClock() || std::ranges::any_of(accounts, &Account::isConnected));
    }
    [[nodiscard]] bool isMovedBy(const Account* account) const { return movers.x == account || movers.o == account; }
    [[nodiscard]] bool includes(const Account* account) const { return std::ranges::count(accounts, account) > 0; }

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
    [[nodiscard]] std::span<Account* const> seatedOnce() const {
        return std::span(accounts).first(seated.x == seated.o ? 1 : 2);
    }
};

inline bool Account::isOnTheClock() const {
    return row.kind != proto::Kind::Bot && std::ranges::any_of(games, [](const Game* game) {
               return game->match.isTimed() && game->isOnline() && !game->isOver();
           });
}

}  // namespace noughts::core
