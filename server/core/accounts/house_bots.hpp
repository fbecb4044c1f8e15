// Bots that the server plays itself, so that a bot author always finds an opponent. They never leave memory.
#pragma once

#include <span>

#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// Those that take new games, from the weakest; none if the operator has turned them off. The first call of all
/// makes their accounts, so the core must be writable.
[[nodiscard]] std::span<const Account* const> houseBots(Accounts& accounts);

/// The same for the one of this name; else null.
[[nodiscard]] const Account* houseBotNamed(Accounts& accounts, const ByName& name);

[[nodiscard]] Stop noHouseBots();

}  // namespace noughts::core
