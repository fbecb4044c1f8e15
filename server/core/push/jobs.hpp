#pragma once

#include "server/core/accounts/records.hpp"
#include "server/push/message.hpp"

namespace noughts::core {

/// Asks for a message to be sent to each browser that the account has subscribed, if any. It has no result.
struct PushJob {
    AccountId account{};
    push::Message message;
};

/// The server's VAPID key. It follows from the database's own secret, so every copy of the database has the same.
[[nodiscard]] push::KeyPair vapidKeyOf(const Digest& databaseKey);

}  // namespace noughts::core
