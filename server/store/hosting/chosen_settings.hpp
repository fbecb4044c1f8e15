// The settings that admins have chosen.
#pragma once

#include "server/core/hosting/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::ChosenSettings& chosen);
[[nodiscard]] core::ChosenSettings readChosenSettings(Database& database);

}  // namespace noughts::store
