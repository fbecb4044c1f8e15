#pragma once

#include <atomic>
#include <chrono>
#include <list>
#include <mutex>
#include <optional>
#include <utility>

#include "common/ai/engine.hpp"
#include "common/ai/review.hpp"
#include "proto/games/computer.hpp"
#include "server/core/games/jobs.hpp"

namespace noughts::app {

/// Finds the computer's moves, hints and reviews on the pools' threads. The more jobs wait, the less time each one
/// gets, so that all are answered within a second.
class ComputerSearch {
public:
    using Time = std::chrono::steady_clock::time_point;

    explicit ComputerSearch(unsigned threads) : threads_(threads) {}

    /// To be called when a job for move() or hint() is queued. The result is their `queuedAt`.
    [[nodiscard]] Time noteQueued();

    [[nodiscard]] Cell move(const core::ThinkJob& job, Time queuedAt);
    [[nodiscard]] proto::Hint hint(const core::ThinkJob& job, Time queuedAt);

    /// For one thread at a time. Nothing comes back after stop().
    [[nodiscard]] std::optional<proto::Review> review(const core::ReviewJob& job);

    /// Cuts short every search, now and later.
    void stop() { stopped_ = true; }

private:
    /// A cache by game that drops the least recently used value.
    template <class Value>
    class Recent {
    public:
        explicit Recent(std::size_t limit) : limit_(limit) {}
        std::optional<Value> take(core::GameNumber game);
        void put(core::GameNumber game, Value value);

    private:
        std::size_t limit_;
        std::mutex mutex_;
        std::list<std::pair<core::GameNumber, Value>> entries_;
    };

    Cell choose(ai::Engine& engine, const core::ThinkJob& job, Time queuedAt);

    unsigned threads_;
    std::atomic<unsigned> jobs_ = 0;
    std::atomic<bool> stopped_ = false;
    Recent<ai::Engine> engines_{4};
    Recent<ai::Review> reviews_{256};
};

}  // namespace noughts::app
