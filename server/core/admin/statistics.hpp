// The core's own figures.
#pragma once

#include <cstddef>
#include <cstdint>

namespace noughts::core {

struct World;

/// What has happened since the core started.
struct Totals {
    std::int64_t moves = 0;
    std::int64_t gamesStarted = 0;
    std::int64_t gamesFinished = 0;
};

struct Census {
    std::size_t connections = 0;
    std::size_t accounts = 0;  ///< In memory, as are `games`.
    std::size_t games = 0;
    std::int64_t online = 0;
    std::int64_t running = 0;
    std::int64_t waiting = 0;
    Totals totals;
};

/// It walks the games in memory.
[[nodiscard]] Census censusOf(World& world);

}  // namespace noughts::core
