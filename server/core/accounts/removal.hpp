// The end of an account.
#pragma once

#include <span>

#include "server/core/call.hpp"

namespace noughts::core {

/// Withdraws the account from play, and leaves of it only an id under an anonymous name, so that
/// its opponents' games stay whole. Its bots must have gone first. Its connections are signed out, and all but `asker`
/// are told.
void deleteAccount(World& world, Account& account, std::string_view cause, const Connection* asker = nullptr);

/// The same with its bots, once all that this needs is in memory.
[[nodiscard]] Step<void> deleteWithBots(Call& call, Account& account, std::string_view cause);

/// Resigns the account's games, which must be in memory, and cancels its challenges.
void withdrawFromPlay(World& world, Account& account);

/// Deletes those of these accounts that are guests and long unused.
void deleteIdleGuests(World& world, std::span<const AccountId> candidates);

}  // namespace noughts::core
