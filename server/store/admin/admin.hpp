// The audit log, and the queries of admins. Unlike players' queries, these may read whole tables.
#pragma once

#include "server/core/admin/records.hpp"
#include "server/store/games/games.hpp"

namespace noughts::store {

void write(Database& database, const core::AuditRow& row);
void eraseAuditDetails(Database& database, core::AccountId account);

/// Whether the audit log shows that anyone was ever made an admin. If it is damaged, the safe answer is yes.
[[nodiscard]] bool hasAdminInLog(Database& database);

/// Fills in only the figures that are on disk.
[[nodiscard]] proto::Answer answerTo(Database& database, const core::FiguresQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::MembersQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::AllGamesQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::AuditLogQuery& query);

}  // namespace noughts::store
