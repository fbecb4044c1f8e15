#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>

#include "server/core/runtime/basics.hpp"

namespace noughts::app {

/// Keeps commits apart while moves arrive steadily from many players, so that several moves share each sync. While
/// anyone moves in quick succession, as bots that play each other do, no commit is put off.
class CommitSpacing {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::microseconds kBetweenCommits{2500};

    /// Commits are kept apart only if the last kMoves moves were made within kSpan, and no connection made two of them.
    /// With fewer moves, a commit would mostly wait for nothing.
    static constexpr std::size_t kMoves = 64;
    static constexpr std::chrono::milliseconds kSpan{128};

    void noteMove(core::ConnectionId from, Time now) {
        const bool repeats = std::ranges::find(movers_, from) != movers_.end();
        movesSinceRepeat_ = repeats ? 0 : movesSinceRepeat_ + 1;
        movers_.at(oldest_) = from;
        times_.at(oldest_) = now;
        oldest_ = (oldest_ + 1) % kMoves;
    }

    void noteCommit(Time now) { lastCommit_ = now; }

    /// How long the next commit should wait. Zero if it may start now.
    [[nodiscard]] Time::duration timeToWait(Time now) const {
        if (movesSinceRepeat_ < kMoves || now - times_.at(oldest_) > kSpan) return {};
        return std::max(lastCommit_ + kBetweenCommits - now, Time::duration::zero());
    }

private:
    std::array<core::ConnectionId, kMoves> movers_{};
    std::array<Time, kMoves> times_{};
    std::size_t oldest_ = 0;  ///< The index of the oldest move in both arrays.
    std::size_t movesSinceRepeat_ = 0;
    Time lastCommit_;
};

}  // namespace noughts::app
