// The queue, which pairs strangers who want the same game.
#pragma once

#include <optional>

#include "proto/matchmaking/queue.hpp"
#include "server/core/call.hpp"

namespace noughts::core {

/// Ends the account's place, if it has one. Given a reason, it tells the connection that held the place.
void leaveQueue(World& world, Account& account, std::optional<proto::QueueEnd> reason = std::nullopt);

/// Pairs those whom waiting has made fit each other, if that is due.
void runQueue(World& world);

/// Stops a request for a rated game that its variant or its sender rules out.
[[nodiscard]] Step<void> checkRatedWish(const Terms& terms, const Account& sender);

/// The refusal for a new game of an account that has no room for it.
[[nodiscard]] proto::Error tooManyGames(const Account& full, const Account& sender);

}  // namespace noughts::core
