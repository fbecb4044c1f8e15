// Setting up the process: signals and descriptors.
#pragma once

#include <cstddef>

namespace noughts::app {

/// Turns a closed pipe or a file-size limit into an error, keeps new files private, and starts libsodium.
void prepareProcess();

/// Raises the limit on descriptors as far as it goes, and says how many connections that allows.
[[nodiscard]] std::size_t connectionCapacity();

}  // namespace noughts::app
