// Bot accounts, each owned by a person.
#pragma once

#include <vector>

#include "server/core/call.hpp"

namespace noughts::core {

/// The sender's bots, oldest first, once they and their unfinished games are in memory.
[[nodiscard]] Step<std::vector<Account*>> botsOfSender(Call& call);

}  // namespace noughts::core
