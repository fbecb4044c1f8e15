#pragma once

#include <list>
#include <set>

#include "proto/matchmaking/lobby.hpp"
#include "server/core/games/games.hpp"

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

    [[nodiscard]] proto::Lobby watch(const Connection& connection, const Queue& queue);
    void unwatch(const Connection& connection) { watchers_.erase(connection.id); }

    /// Tells the watchers, if that is due.
    void tick(const Queue& queue);

    [[nodiscard]] Instant nextDue() const { return due_; }
    [[nodiscard]] std::int64_t online() const { return std::ssize(online_); }

private:
    [[nodiscard]] const proto::Lobby& view(const Queue& queue);
    [[nodiscard]] bool isPlaying(const Account& account) const;

    Runtime& runtime_;
    const Games& games_;
    std::list<const Account*> online_;  ///< The latest to arrive come first.
    PerAccount<std::list<const Account*>::iterator> arrivals_;
    std::set<ConnectionId> watchers_;
    proto::Lobby view_;
    Instant viewAt_;
    bool isStale_ = false;  ///< Whether anything has changed since `viewAt_`.
    Instant due_ = kNever;
};

}  // namespace noughts::core
