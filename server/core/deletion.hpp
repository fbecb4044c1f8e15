// The end of an account.
#pragma once

#include <span>

#include "server/core/world.hpp"

namespace noughts::core {

/// Resigns the account's games, which must be in memory, and leaves of it only an id under an anonymous name, so that
/// its opponents' games stay whole. Its bots must have gone first. Its connections are signed out, and all but `asker`
/// are told.
void deleteAccount(World& world, Account& account, const Connection* asker = nullptr);

/// Deletes those of these accounts that are guests and long unused.
void deleteIdleGuests(World& world, std::span<const AccountId> candidates);

}  // namespace noughts::core
