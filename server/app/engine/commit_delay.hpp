#pragma once

#include <chrono>
#include <cstddef>

namespace noughts::app {

/// Decides whether a batch should go on gathering. A commit costs as much processor time as several moves, and the
/// sooner it starts the fewer share it. So a batch waits while it grows quickly, and never when changes come one by
/// one. Longer waits cost more than they save: a processor that has slept comes back with cold caches.
class CommitDelay {
public:
    static constexpr std::chrono::microseconds kPause{50};

    /// Whether to wait kPause and ask again. If not, the caller commits the batch.
    [[nodiscard]] bool shouldWait(std::size_t records) {
        const bool growing = pauses_ == 0 ? records >= kFewest : records > seen_;
        const bool waits = growing && pauses_ < kMostPauses && records < kEnough;
        seen_ = records;
        pauses_ = waits ? pauses_ + 1 : 0;
        return waits;
    }

private:
    static constexpr std::size_t kFewest = 4;
    static constexpr std::size_t kEnough = 1024;
    static constexpr int kMostPauses = 3;

    std::size_t seen_ = 0;
    int pauses_ = 0;
};

}  // namespace noughts::app
