// What is stored of notifications. None of it is kept in memory, and a subscription's row goes with its token's.
#pragma once

#include "proto/push/subscriptions.hpp"
#include "server/core/accounts/records.hpp"

namespace noughts::core {

inline constexpr int kPushSubscriptionsOfAnAccount = 10;

/// It replaces any with the same token or endpoint, and the account's oldest if that has too many.
struct PushSubscriptionRow {
    Digest token{};
    AccountId account{};
    proto::PushSubscription subscription;
    std::string site;
    Timestamp subscribedAt;
};

struct RenewPushSubscription {
    std::string oldEndpoint;
    std::string oldAuth;
    proto::PushSubscription subscription;
};

struct DropPushOfToken {
    Digest token{};
};

struct DropPushOfAccount {
    AccountId account{};
};

struct DropPushEndpoint {
    std::string endpoint;
};

using PushRecords =
    proto::List<PushSubscriptionRow, RenewPushSubscription, DropPushOfToken, DropPushOfAccount, DropPushEndpoint>;

}  // namespace noughts::core
