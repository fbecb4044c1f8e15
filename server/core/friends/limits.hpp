#pragma once

namespace noughts::core::limits {

// For each account
inline constexpr int kFriends = 200;
inline constexpr int kOpenFriendRequests = 100;
inline constexpr int kPlayersAskedInADay = 50;
inline constexpr int kEndedFriendLinks = 500;

}  // namespace noughts::core::limits
