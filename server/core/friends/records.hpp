// What is stored of friends.
#pragma once

#include "server/core/accounts/records.hpp"

namespace noughts::core {

/// The numbers are stored.
enum class FriendState : std::uint8_t { Asked = 0, Friends = 1, Ended = 2 };

/// Where an account stands with another. It is kept after its end, so that asking again is no news.
struct FriendLink {
    AccountId account{};
    AccountId other{};
    FriendState state = FriendState::Ended;
    bool refused = false;              ///< The other is shown no more of its requests. The account is never told.
    bool isNews = false;               ///< A first request that awaits its answer.
    std::optional<Timestamp> askedAt;  ///< Of its first request. Empty if it only accepted one.
};

struct DropFriendLink {
    AccountId account{};
    AccountId other{};
};

using FriendRecords = proto::List<FriendLink, DropFriendLink>;

/// How many requests to an account are listed, and counted as news.
inline constexpr int kFriendRequestsShown = 100;

/// What is in memory with an account.
struct StoredFriends {
    std::vector<FriendLink> links;
    std::vector<AccountId> newsFrom;  ///< Those whose link to the account is news.
};

/// The key for an account's friends, and for those at the other end of its open requests.
struct FriendsOf {
    AccountId account{};
    auto operator<=>(const FriendsOf&) const = default;
};

/// Answered by a FriendsListed in which everyone is offline.
struct FriendsQuery {
    Who who;
};

}  // namespace noughts::core
