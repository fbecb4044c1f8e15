#pragma once

#include "proto/games/starting.hpp"
#include "server/core/games/games.hpp"

namespace noughts::core {

/// Handles a game.create of a game for two.
[[nodiscard]] Response createGame(Games& games, Call& call, const proto::GameCreate& request);

}  // namespace noughts::core
