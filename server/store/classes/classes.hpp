// The tables of classes and cards. Memberships are written with the accounts.
#pragma once

#include "server/store/classes/real_names.hpp"

namespace noughts::store {

void write(Database& database, const core::ClassRow& row);
void write(Database& database, const core::CardRow& row);
void write(Database& database, const core::DropCard& drop);

[[nodiscard]] core::StoredClasses readClasses(Database& database);
[[nodiscard]] std::optional<core::CardRow> readCard(Database& database, core::AccountId account);

// The accounts that each of core::ClassKeys finds.
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, const core::ByCard& key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, const core::AddedBy& key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::TeachersOf key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, const core::MembersNamed& key);
[[nodiscard]] std::vector<core::AccountId> findAccounts(Database& database, core::LeftoversOf key);

[[nodiscard]] proto::Answer answerTo(Database& database, const core::RosterQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::RealNamesQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::ClassBoardQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::ProgressQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::AllClassesQuery& query);

}  // namespace noughts::store
