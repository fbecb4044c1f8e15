#pragma once

#include <cstdint>

namespace noughts::core {

/// What has happened since the core started.
struct Totals {
    std::int64_t moves = 0;
    std::int64_t gamesStarted = 0;
    std::int64_t gamesFinished = 0;
};

}  // namespace noughts::core
