// Setting up the process: signals and descriptors.
#pragma once

#include <cstddef>

namespace noughts::app {

/// Turns a closed pipe or a file-size limit into an error, keeps new files private, and starts libsodium.
void prepareProcess();

/// Raises the limit on descriptors as far as it goes, and says how many connections that allows.
[[nodiscard]] std::size_t connectionCapacity();

/// Has the kernel make its table of descriptors as large as `connections` need. Call it before any thread starts: once
/// there are threads, each doubling of the table holds up the accept that causes it for tens of milliseconds.
void reserveDescriptors(std::size_t connections);

}  // namespace noughts::app
