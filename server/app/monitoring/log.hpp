// The server's log.
#pragma once

#include <string>

namespace noughts::app {

/// Logs to standard error from a thread of its own, so that a slow terminal never delays a move.
/// spdlog::shutdown() writes what is left, unless nobody reads it.
void startLog(const std::string& level, bool json);

}  // namespace noughts::app
