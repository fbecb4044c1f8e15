#pragma once

#include <chrono>
#include <cstddef>

namespace noughts::app {

/// Decides whether a batch should go on gathering. A commit costs as much processor time as several moves, and the
/// sooner it starts the fewer share it. So a batch waits while changes pour in, and never when they come one by one.
/// Longer waits cost more than they save: a core that has slept comes back with cold caches.
class Linger {
public:
    static constexpr std::chrono::microseconds kNap{50};

    /// Whether to wait kNap and ask again. If not, the batch is taken to have gone.
    [[nodiscard]] bool isWorthIt(std::size_t records) {
        const bool pouring = naps_ == 0 ? records >= kFewest : records > seen_;
        const bool waits = pouring && naps_ < kMostNaps && records < kEnough;
        seen_ = records;
        naps_ = waits ? naps_ + 1 : 0;
        return waits;
    }

private:
    static constexpr std::size_t kFewest = 4;
    static constexpr std::size_t kEnough = 1024;
    static constexpr int kMostNaps = 3;

    std::size_t seen_ = 0;
    int naps_ = 0;
};

}  // namespace noughts::app
