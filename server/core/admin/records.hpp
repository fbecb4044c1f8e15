// What is stored of admins' actions, and what admins can ask the database.
#pragma once

#include "proto/admin/overview.hpp"
#include "server/core/accounts/records.hpp"
#include "server/core/runtime/cursor.hpp"

namespace noughts::core {

/// One entry of the audit log.
struct AuditRow {
    Timestamp at;
    std::optional<AccountId> by;  ///< Empty for the operator.
    proto::ActKind kind = proto::ActKind::Claim;
    std::optional<AccountId> player;
    std::string detail;
};

struct FiguresQuery {};

struct MembersQuery {
    std::string search;  ///< Folded, as name keys are.
    std::optional<proto::Only> only;
    int limit = 0;
    std::string after;
};

struct AllGamesQuery {
    std::optional<Cursor> before;
    Timestamp now;
};

struct AuditLogQuery {
    std::optional<Cursor> before;
};

using AdminQueries = proto::List<FiguresQuery, MembersQuery, AllGamesQuery, AuditLogQuery>;

}  // namespace noughts::core
