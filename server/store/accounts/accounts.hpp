// The tables of accounts, with their names, tokens, preferences and blocks.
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
void eraseBlocksAndPreferences(Database& database, core::AccountId account);
void dropTokensUsedBefore(Database& database, core::Timestamp time, int most);

/// Recomputes lookOf() for every name, in a transaction of its own, if the stored looks came from other Unicode data.
void renewLooks(Database& database);

// The account must exist.
[[nodiscard]] core::AccountRow readAccountRow(Database& database, core::AccountId id);
[[nodiscard]] core::AccountData readAccountData(Database& database, core::AccountId id);
[[nodiscard]] core::PreferencesRow readPreferences(Database& database, core::AccountId id);
[[nodiscard]] std::vector<proto::User> readBlockedUsers(Database& database, core::AccountId id);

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
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::IdleGuests key);

[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account, const core::BlocksQuery& query);

}  // namespace noughts::store
