// The table of friends and their requests. history/ erases the rows that point to a deleted account.
#pragma once

#include "proto/friends/friends.hpp"
#include "server/core/friends/records.hpp"
#include "server/core/standing/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::FriendLink& link);
void write(Database& database, const core::DropFriendLink& drop);
void eraseFriendLinks(Database& database, core::AccountId account);

[[nodiscard]] core::StoredFriends readFriends(Database& database, core::AccountId account);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::FriendsOf key);

/// Banned and deleted players are left out.
[[nodiscard]] proto::FriendsListed listFriends(Database& database, core::AccountId account);

[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account, const core::FriendsQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account, const core::FriendsBoardQuery& query);

}  // namespace noughts::store
