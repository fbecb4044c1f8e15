#pragma once

#include <algorithm>
#include <list>
#include <map>

#include "proto/matchmaking/queue.hpp"
#include "server/core/matchmaking/lobby.hpp"

namespace noughts::core {

/// One player's wish for a game.
struct QueueEntry {
    const Account* account = nullptr;
    const Connection* connection = nullptr;  ///< The entry ends when this one signs out.
    Terms terms;
    std::optional<bool> rated;  ///< Empty for either.
    bool takesBots = false;
    Instant since;
};

/// Pairs strangers who want the same game. An account has one entry at most.
class Queue {
public:
    Queue(Games& games, Lobby& lobby)
        : runtime_(games.runtime), games_(games), lobby_(lobby), entries_(games.accounts.table.slots) {}

    /// Replaces the account's entry, and starts a game at once if someone fits. It must have room for one.
    void join(const QueueEntry& entry);

    /// Ends the account's entry, and says whether it had one. Its connection is told, unless that is `asker`.
    bool leave(const Account& account, proto::QueueEnd reason, const Connection* asker = nullptr);

    void signingOut(const Connection& connection, const Account& account);

    /// Ends the entry of a player whose new game leaves no room for another, or whose clock now runs.
    void playerSeated(const Game& game, const Account& account);

    /// Pairs those whom waiting has made fit each other, if that is due.
    void tick();

    [[nodiscard]] Instant nextDue() const { return due_; }
    [[nodiscard]] std::int64_t size() const;

    /// Every entry, the longest wait first.
    [[nodiscard]] std::vector<const QueueEntry*> byWait() const;

private:
    using Pool = std::list<QueueEntry>;  ///< The longest wait comes first.

    void remove(const Account& account);
    void lookAgainAt(Instant time) { due_ = std::min(due_, time); }
    void tryToPair(const QueueEntry& own);
    void tryAHouseBot(const QueueEntry& own);
    void pair(Terms terms, BySide<const Account*> players, bool rated);

    Runtime& runtime_;
    Games& games_;
    Lobby& lobby_;
    std::map<Terms, Pool> pools_;  ///< None is empty.
    PerAccount<std::optional<Pool::iterator>> entries_;
    Instant due_ = kNever;
};

}  // namespace noughts::core
