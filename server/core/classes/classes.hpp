// Classes: their teachers and pupils, and the cards and codes that lead into them.
#pragma once

#include "server/core/classes/cards.hpp"
#include "server/core/classes/guesses.hpp"
#include "server/core/classes/news.hpp"
#include "server/core/games/games.hpp"

namespace noughts::core {

[[nodiscard]] inline bool mayTeach(const Account& account) {
    return account.row.teacher || account.row.admin;
}

/// What classes announce. service/features.cpp says who hears it.
class ClassHooks {
public:
    /// Its members are still in it.
    virtual void classDeleted(ClassId id) = 0;

protected:
    ~ClassHooks() = default;
};

class Classes {
public:
    Classes(Games& played, ClassHooks& listener, StoredClasses stored);

    void adopt(const Account& account, const std::optional<CardRow>& card);
    /// The account's memberships or roles have changed, or it has been deleted.
    void follow(const Account& account);
    void playersChanged(const Game& game);

    /// For an account that is not a member yet, or is to have another role. A teacher has no real name.
    void enrol(const Account& account, const Class& group, proto::ClassRole role, bool managed = false);

    /// Takes a fully loaded account from the classes that it teaches, if it may no longer teach.
    void followDismissal(const Account& account);

    /// Stores a change to a fully loaded member's place, and signs them out if that shuts them out.
    void changeMembership(const Account& member, ClassId id, const std::function<void(Membership&)>& change);

    /// Takes a fully loaded member from the class. If the class manages the account, that is deleted.
    void remove(const Account& member, ClassId id);

    /// Hides the class and erases its real names. Its members then go a few at a time, by removeLeftovers().
    void erase(const Class& group);
    /// For the accounts that a load of LeftoversOf has found. False if none of them could be removed.
    bool removeLeftovers(ClassId id, std::span<const AccountId> members);

    Games& games;
    ClassHooks& hooks;
    Accounts& accounts = games.accounts;
    ClassTable table;
    Cards cards{games.runtime, accounts.table};
    CodeGuesses guesses{games.runtime};
    ClassNews news{games.runtime, accounts.table, accounts.sessions, table};
};

}  // namespace noughts::core
