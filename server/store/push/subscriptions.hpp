// The table of push subscriptions.
#pragma once

#include "server/core/push/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::PushSubscriptionRow& row);
void write(Database& database, const core::RenewPushSubscription& renew);
void write(Database& database, const core::DropPushOfToken& drop);
void write(Database& database, const core::DropPushOfAccount& drop);
void write(Database& database, const core::DropPushEndpoint& drop);

/// Oldest first.
[[nodiscard]] std::vector<core::PushSubscriptionRow> readPushSubscriptions(Database& database, core::AccountId account);
[[nodiscard]] std::vector<proto::OwnPushSubscription> readOwnPushSubscriptions(Database& database,
                                                                               core::AccountId account);

}  // namespace noughts::store
