// Telling those who ask who is online and waiting for what.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// Has the lobby's watchers told soon. Changes that follow closely are told together.
void lobbyChanged(World& world);

/// Tells the watchers, if that is due.
void runLobby(World& world);

}  // namespace noughts::core
