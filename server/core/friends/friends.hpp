// Friends: requests, friendships, and telling players that their list has changed.
#pragma once

#include "server/core/friends/records.hpp"
#include "server/core/games/games.hpp"

namespace noughts::core {

/// Each account's links are in memory with it, so a change needs both accounts there.
class Friends {
public:
    explicit Friends(Games& played) : games(played), accounts_(played.accounts.table), all_(accounts_.slots) {}

    void adopt(const Account& account, StoredFriends stored) { all_[account].stored = std::move(stored); }

    [[nodiscard]] const std::vector<FriendLink>& linksOf(const Account& account) const {
        return all_[account].stored.links;
    }
    /// Null if the account has never asked the other or been their friend.
    [[nodiscard]] const FriendLink* find(const Account& account, const Account& other) const;
    [[nodiscard]] bool isIn(FriendState state, const Account& account, const Account& other) const;
    [[nodiscard]] std::int64_t countIn(FriendState state, const Account& account) const;
    [[nodiscard]] bool areFriends(const Account& one, const Account& another) const {
        return isIn(FriendState::Friends, one, another);
    }

    /// Whether `account` has asked `other`, and `other` has not refused.
    [[nodiscard]] bool awaitsAnswer(const Account& account, const Account& other) const;

    /// Those of the account's friends who are in memory, as all are who are online or have a game with it.
    [[nodiscard]] std::vector<const Account*> friendsInMemory(const Account& account) const;

    // Callers have checked the limits.
    void ask(const Account& account, const Account& other);
    void befriend(const Account& one, const Account& another);

    /// Ends the account's request or friendship, and refuses the other's.
    void remove(const Account& account, const Account& other);

    /// Waits until memory holds all of the account's friends.
    [[nodiscard]] Attempt<> loadFriends(Run& run, const Account& account) const;

    /// Moves a guest's friends, who must be loaded, to the person as far as they fit and nobody has refused.
    void takeOver(const Account& guest, const Account& person);

    /// The account has been banned, or is about to be deleted.
    void leavingPlay(const Account& account);
    void deleted(const Account& account);

    /// Tells a connection that has signed in of the requests that wait.
    void signedIn(const Connection& connection, const Account& account);

    /// Has the connection told once, when the account's list next changes. So nobody gets more events than lists.
    void watch(const Connection& connection, const Account& account);
    void unwatch(const Connection& connection, const Account& account);

    /// Something has changed that the lists of others show of the account.
    void changed(const Account& account);
    void playersChanged(const Game& game);

    Games& games;

private:
    struct Entry {
        StoredFriends stored;
        std::vector<const Connection*> watchers;
    };

    [[nodiscard]] FriendLink linkOrNew(const Account& account, const Account& other) const;
    void save(const Account& account, const FriendLink& link);
    void end(const Account& account, const Account& other, bool refused);
    void forgetOldestEnded(const Account& account);
    void setNews(const Account& recipient, AccountId from, bool isNews);
    void listChanged(const Account& account);

    AccountTable& accounts_;
    PerAccount<Entry> all_;
};

}  // namespace noughts::core
