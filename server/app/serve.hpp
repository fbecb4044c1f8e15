// Running as a server.
#pragma once

#include "server/app/settings/options.hpp"

namespace noughts::app {

/// Serves until told to stop, and gives the exit status.
[[nodiscard]] int runServer(const Options& options);

}  // namespace noughts::app
