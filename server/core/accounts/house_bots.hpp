// Bots that the server plays itself, so that a bot author always finds an opponent.
#pragma once

#include <span>
#include <string>

#include "server/core/world.hpp"

namespace noughts::core {

/// Those that take new games, from the weakest; none if the operator has turned them off. The first call of all
/// makes their accounts, so the core must be writable.
[[nodiscard]] std::span<Account* const> houseBots(World& world);

/// The same for the one whose name has this key; else null.
[[nodiscard]] Account* houseBotNamed(World& world, const std::string& key);

}  // namespace noughts::core
