#pragma once

#include "proto/accounts/preferences.hpp"
#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// Stores the settings that are given, and tells the sender's connections. It never waits or refuses.
[[nodiscard]] Response setSettings(Accounts& accounts, Call& call, const proto::SettingsSet& request);

}  // namespace noughts::core
