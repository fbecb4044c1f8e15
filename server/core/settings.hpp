#pragma once

#include "server/core/ids.hpp"

namespace noughts::core {

/// How a core is started.
struct Settings {
    Digest seed{};  ///< Secret and new for every start, except in tests.
    bool rateLimits = true;
    bool logMoves = false;
    bool houseBots = true;  ///< Whether they take new games.
    bool writable = true;   ///< False for a core that is rebuilt after a failed write.
};

}  // namespace noughts::core
