// Moves that players send.
#pragma once

#include "proto/games/playing.hpp"
#include "server/core/world.hpp"

namespace noughts::core {

/// Whether this would be played at once: the one request that is never rate-limited.
[[nodiscard]] bool isLegalNow(World& world, const Connection& connection, const proto::GameMove& request);

}  // namespace noughts::core
