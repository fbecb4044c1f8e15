#pragma once

#include <list>
#include <set>

#include "server/core/games/games.hpp"
#include "server/core/matchmaking/lobby_snapshot.hpp"

namespace noughts::core {

class Queue;

/// Who is online and waiting for what. It is worked out no more often than its watchers are told, however many ask.
class Lobby {
public:
    explicit Lobby(Games& games) : runtime_(games.runtime), games_(games), arrivals_(games.accounts.table.slots) {}

    /// Each is for the account's first or last connection.
    void arrive(const Account& account) { arrivals_[account] = online_.insert(online_.begin(), &account); }
    void leave(const Account& account) { online_.erase(arrivals_[account]); }

    /// Has the watchers told soon. Changes that follow closely are told together.
    void changed();

    /// The same, and from now on nobody is shown the account by its earlier classes.
    void classesChanged(const Account& account);

    [[nodiscard]] proto::Lobby watch(const Connection& connection, const Queue& queue);
    void unwatch(const Connection& connection) { watchers_.erase(connection.id); }

    /// Tells the watchers, if that is due.
    void tick(const Queue& queue);

    [[nodiscard]] Instant nextDue() const { return due_; }
    [[nodiscard]] std::int64_t online() const { return std::ssize(online_); }

private:
    [[nodiscard]] const LobbySnapshot& snapshot(const Queue& queue);
    [[nodiscard]] Circle circleAt(const Connection& connection) const;
    [[nodiscard]] bool isPlaying(const Account& account) const;

    Runtime& runtime_;
    const Games& games_;
    std::list<const Account*> online_;  ///< The latest to arrive come first.
    PerAccount<std::list<const Account*>::iterator> arrivals_;
    std::set<ConnectionId> watchers_;
    std::optional<LobbySnapshot> snapshot_ = LobbySnapshot();
    Instant viewAt_;
    bool isStale_ = false;  ///< Whether anything has changed since `viewAt_`.
    Instant due_ = kNever;
};

}  // namespace noughts::core
