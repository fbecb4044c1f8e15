// Setting up the process: signals, descriptors and the log.
#pragma once

#include <cstddef>
#include <string>

namespace noughts::app {

/// Turns a closed pipe or a file-size limit into an error, keeps new files private, and starts libsodium.
void prepareProcess();

/// Raises the limit on descriptors as far as it goes, and says how many connections that allows.
[[nodiscard]] std::size_t connectionCapacity();

/// Logs to standard error from a thread of its own, so that a slow terminal never delays a move.
void startLog(const std::string& level, bool json);

}  // namespace noughts::app
