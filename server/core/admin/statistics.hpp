#pragma once

#include <cstddef>

#include "server/core/games/totals.hpp"

namespace noughts::core {

/// The core's own figures.
struct Statistics {
    std::size_t connections = 0;
    std::size_t accounts = 0;  ///< In memory, as are `games`.
    std::size_t games = 0;
    std::int64_t online = 0;
    std::int64_t running = 0;
    std::int64_t waiting = 0;
    Totals totals;
};

}  // namespace noughts::core
