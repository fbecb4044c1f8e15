// The clock of the computer's benchmark.
#pragma once

#include <chrono>
#include <ctime>

#include "common/ai/budget.hpp"

namespace noughts::bench {

/// A length of time.
using Milliseconds = std::chrono::duration<double, std::milli>;

/// The CPU time of this thread, which other work on the machine does not add to.
inline Milliseconds cpuTime() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

/// A budget that ends after so much CPU time from now. Reading that clock takes a system call, so it is read only when
/// the wall clock says that the time may be up.
inline ai::Budget budgetOf(Milliseconds time) {
    using Wall = std::chrono::steady_clock;
    return {.shouldStop = [deadline = cpuTime() + time, nextLook = Wall::now() + time]() mutable {
        if (Wall::now() < nextLook) return false;
        const Milliseconds left = deadline - cpuTime();
        nextLook = Wall::now() + left;
        return left.count() <= 0;
    }};
}

}  // namespace noughts::bench
