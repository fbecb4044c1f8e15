// Friends: requests, friendships, and telling players that their list has changed.
#pragma once

#include <set>

#include "server/core/friends/records.hpp"
#include "server/core/games/games.hpp"
#include "server/core/matchmaking/challenges.hpp"

namespace noughts::core {

/// Each account's links are in memory with it, so a change needs both accounts there.
class Friends {
public:
    Friends(Games& played, Challenges& challenges)
        : games(played), accounts_(played.accounts.table), challenges_(challenges), all_(accounts_.slots) {}

    /// The links follow the account into memory, and out of it.
    void adopt(const Account& account, StoredFriends stored);
    void forget(const Account& account);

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

    /// Declines the open challenges to the account that are not from `allowed`. It may wait first.
    [[nodiscard]] Attempt<> narrowChallengers(Run& run, const Account& account, proto::Challengers allowed);

    /// Moves a guest's friends and open requests to the person, as far as they fit and are wanted. FriendsOf the guest
    /// must be loaded.
    void takeOver(const Account& guest, const Account& person);

    /// The account has been banned, or is about to be deleted.
    void leavingPlay(const Account& account);
    void deleted(const Account& account);

    /// Links to those whom the account may no longer meet are kept, but are shown to neither side until it may again.
    void classesChanged(const Account& account);

    /// Tells a connection that has signed in of the requests that wait.
    void signedIn(const Connection& connection, const Account& account);

    /// Has the connection told once, when the account's list next changes. So nobody gets more events than lists.
    void watch(const Connection& connection, const Account& account);
    void unwatch(const Connection& connection, const Account& account);

    /// The account's name has changed, or whether it is shown at all. That concerns open requests as well as friends.
    void listingChanged(const Account& account);

    /// Something has changed that the lists of friends show of the account.
    void changed(const Account& account);
    void playersChanged(const Game& game);

    Games& games;

private:
    struct Entry {
        StoredFriends stored;
        std::vector<const Connection*> watchers;
    };

    [[nodiscard]] FriendLink linkOrNew(const Account& account, const Account& other) const;
    /// Those in memory who have an open request to the account, refused or not.
    [[nodiscard]] std::vector<const Account*> askersOf(const Account& account) const;
    [[nodiscard]] bool isEitherUnwanted(const Account& one, const Account& another) const;
    void carryOn(const FriendLink& request, const Account& asker, const Account& asked);
    void save(const Account& account, const FriendLink& link);
    void end(const Account& account, const Account& other, bool refused);
    void forgetOldestEnded(const Account& account);
    void setNews(const Account& recipient, AccountId from, bool isNews);
    void listChanged(const Account& account);

    AccountTable& accounts_;
    Challenges& challenges_;
    PerAccount<Entry> all_;
    std::set<std::pair<AccountId, AccountId>> requests_;  ///< To whom and from whom, of the askers in memory.
};

}  // namespace noughts::core
