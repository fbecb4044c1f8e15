// Taking an account out of play. Deleting one leaves only its id under an anonymous name, so that its opponents' games
// stay whole.
#pragma once

#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// Signs out a fully loaded account that has just been banned, and ends its part in everything.
void shutOut(Accounts& accounts, const Account& account);

/// Deletes a fully loaded account that has no bots. `cause` is for the log. Its connections but `asker` are told.
void deleteAccount(Accounts& accounts, const Account& account, std::string_view cause,
                   const Connection* asker = nullptr);

/// Deletes the account and its bots, once all that this needs is in memory. `cause` is for the log.
[[nodiscard]] Attempt<> deleteWithBots(Call& call, const Account& account, std::string_view cause);

/// Deletes the account if it is a guest's, long unused, and fully loaded.
void deleteIfIdleGuest(Accounts& accounts, const Account& account);

}  // namespace noughts::core
