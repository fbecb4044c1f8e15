// The tables of accounts, with their names, tokens, preferences, blocks and memberships.
#pragma once

#include "proto/shared/message.hpp"
#include "server/core/accounts/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::AccountRow& row);
void write(Database& database, const core::PreferencesRow& row);
void write(Database& database, const core::LookRow& row);
void write(Database& database, const core::FormerNameRow& row);
void write(Database& database, const core::TokenRow& row);
void write(Database& database, const core::DropToken& drop);
void write(Database& database, const core::BlockRow& row);
void write(Database& database, const core::DropBlock& drop);
void write(Database& database, const core::MembershipRow& row);
void write(Database& database, const core::DropMembership& drop);
/// With the account's real names and its card.
void eraseMemberships(Database& database, core::AccountId account);
void eraseBlocksAndPreferences(Database& database, core::AccountId account);
void dropTokensUsedBefore(Database& database, core::Timestamp time, int most);

/// Recomputes lookOf() for every name, in a transaction of its own, if the stored looks came from other Unicode data.
void renewLooks(Database& database);

// The account must exist.
[[nodiscard]] core::AccountRow readAccountRow(Database& database, core::AccountId id);
[[nodiscard]] core::AccountData readAccountData(Database& database, core::AccountId id);
[[nodiscard]] core::PreferencesRow readPreferences(Database& database, core::AccountId id);
[[nodiscard]] std::vector<proto::User> readBlockedUsers(Database& database, core::AccountId id);
[[nodiscard]] std::vector<core::Membership> readMemberships(Database& database, core::AccountId id);

// What core/accounts/shelter.hpp decides for these accounts as they are on disk.
[[nodiscard]] bool mayMeet(Database& database, core::AccountId one, core::AccountId another);
[[nodiscard]] bool maySee(Database& database, std::optional<core::AccountId> viewer, core::AccountId account);

/// Leaves `hasHadAdmin` unset, as only the audit log can tell.
[[nodiscard]] core::AccountTotals readAccountTotals(Database& database);
[[nodiscard]] std::vector<core::AccountId> readHouseBots(Database& database);
[[nodiscard]] std::optional<core::AccountId> findAccount(Database& database, const core::Who& who);

// The accounts that each of core::AccountKeys finds.
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::AccountId id);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, const core::ByName& key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, const core::ByFormerName& key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, const core::ByNames& key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, const core::ByToken& key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::BotsOf key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::MembersOf key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::IdleGuests key);

[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account, const core::BlocksQuery& query);

}  // namespace noughts::store
