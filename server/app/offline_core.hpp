#pragma once

#include "server/operator/installation.hpp"

namespace noughts::app {

/// An Engine with no sockets and with its clocks standing, for a command that finds no server running.
[[nodiscard]] ops::OfflineCore startOfflineCore(const std::filesystem::path& database);

}  // namespace noughts::app
