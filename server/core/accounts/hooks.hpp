#pragma once

#include "server/core/accounts/account.hpp"
#include "server/core/accounts/names/names.hpp"
#include "server/core/runtime/run.hpp"

namespace noughts::core {

/// What accounts announce to the features above them, and ask of those. service/features.cpp says who hears each.
class AccountHooks {
public:
    /// The connection is now among the account's.
    virtual void signedIn(const Connection& connection, const Account& account) = 0;
    /// The connection is no longer among the account's, but Sessions still says that it is signed in.
    virtual void signingOut(const Connection& connection, const Account& account) = 0;
    virtual void signedOut(const Connection& connection, const Account& account) = 0;
    virtual void renamed(const Account& account) = 0;
    virtual void guestSignedUp(const Account& account) = 0;
    /// Waits until memory holds all that guestReplaced() needs.
    [[nodiscard]] virtual Attempt<> loadForReplacing(Run& run, const Account& guest) const = 0;
    /// A guest's device is about to sign in to a person's account, and so loses the guest.
    virtual void guestReplaced(const Account& guest, const Account& person) = 0;
    /// `seat` is the one for which the name was typed, if any.
    virtual void nameRefused(const Account& sender, std::string_view typed, NameFault fault,
                             std::optional<Side> seat) = 0;
    virtual void blocked(const Account& account, const Account& unwanted) = 0;
    /// Its memberships have changed, or whether it is sheltered or a teacher.
    virtual void classesChanged(const Account& account) = 0;
    virtual void firstAdminClaimed(const Account& account) = 0;
    /// Whoever had the account's password or tokens may no longer act for it. It is fully loaded.
    virtual void accessRevoked(const Account& account) = 0;
    /// The account has been banned, or is about to be deleted. It is fully loaded.
    virtual void leavingPlay(const Account& account) = 0;
    virtual void deleted(const Account& account) = 0;
    virtual void leavingMemory(const Account& account) = 0;

    /// Whether memory holds all that a load by the account's id brings, such as its unfinished games.
    [[nodiscard]] virtual bool isFullyLoaded(const Account& account) const = 0;
    [[nodiscard]] virtual bool hasGameByDays(const Account& account) const = 0;
    /// Whether `player` has made themselves known to `guest`, as by a challenge.
    [[nodiscard]] virtual bool hasApproached(const Account& player, const Account& guest) const = 0;
    [[nodiscard]] virtual bool areFriends(const Account& one, const Account& another) const = 0;
    [[nodiscard]] virtual proto::Answer signInReply(const Account& account, std::string token,
                                                    std::optional<std::string> recoveryCode) = 0;

protected:
    ~AccountHooks() = default;
};

}  // namespace noughts::core
