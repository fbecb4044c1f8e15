#include "server/store/push/subscriptions.hpp"

#include "server/push/services.hpp"

namespace noughts::store {

void write(Database& database, const core::PushSubscriptionRow& row) {
    const auto& [endpoint, p256dh, auth] = row.subscription;
    database.run(R"(REPLACE INTO push_subscriptions (token, account, endpoint, p256dh, auth, site, subscribed_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?))",
                 row.token, row.account, endpoint, p256dh, auth, row.site, row.subscribedAt);
    database.run(R"(DELETE FROM push_subscriptions WHERE token IN (SELECT token FROM push_subscriptions
                    WHERE account = ? AND token != ? ORDER BY subscribed_at DESC, token LIMIT -1 OFFSET ?))",
                 row.account, row.token, core::kPushSubscriptionsOfAnAccount - 1);
}

void write(Database& database, const core::RenewPushSubscription& renew) {
    const auto& [endpoint, p256dh, auth] = renew.subscription;
    database.run(
        "UPDATE OR IGNORE push_subscriptions SET endpoint = ?, p256dh = ?, auth = ? WHERE endpoint = ? AND auth = ?",
        endpoint, p256dh, auth, renew.oldEndpoint, renew.oldAuth);
}

void write(Database& database, const core::DropPushOfToken& drop) {
    database.run("DELETE FROM push_subscriptions WHERE token = ?", drop.token);
}

void write(Database& database, const core::DropPushOfAccount& drop) {
    database.run("DELETE FROM push_subscriptions WHERE account = ?", drop.account);
}

void write(Database& database, const core::DropPushEndpoint& drop) {
    database.run("DELETE FROM push_subscriptions WHERE endpoint = ?", drop.endpoint);
}

std::vector<core::PushSubscriptionRow> readPushSubscriptions(Database& database, core::AccountId account) {
    Query rows = database.query(R"(SELECT token, endpoint, p256dh, auth, site, subscribed_at FROM push_subscriptions
                                   WHERE account = ? ORDER BY subscribed_at, token)",
                                account);
    std::vector<core::PushSubscriptionRow> found;
    while (rows.next()) {
        core::PushSubscriptionRow& row = found.emplace_back(core::PushSubscriptionRow{.account = account});
        auto& [endpoint, p256dh, auth] = row.subscription;
        rows.read(row.token, endpoint, p256dh, auth, row.site, row.subscribedAt);
    }
    return found;
}

std::vector<proto::OwnPushSubscription> readOwnPushSubscriptions(Database& database, core::AccountId account) {
    std::vector<proto::OwnPushSubscription> own;
    for (const core::PushSubscriptionRow& row : readPushSubscriptions(database, account)) {
        const auto endpoint = push::parseEndpoint(row.subscription.endpoint);
        if (!endpoint) throwDamaged("a push subscription has no address");
        own.push_back({endpoint->host, row.subscribedAt});
    }
    return own;
}

}  // namespace noughts::store
