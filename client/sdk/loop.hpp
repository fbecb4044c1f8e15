// The event loop on which clients run.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace noughts::sdk {

/// Runs any number of clients and timers on the one thread that calls it, and must outlive them.
///
/// Only post() and stop() may be called from other threads. An exception from a callback leaves through run() or
/// poll(); destroy that callback's client then.
class Loop {
public:
    Loop();
    ~Loop();
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    /// Runs callbacks as they come due, until stop().
    void run();

    /// Runs callbacks until `done`, which is asked first and after each of them, or until stop().
    void runUntil(const std::function<bool()>& done);

    /// Runs the callbacks that are due, and never waits. For a program that has a loop of its own.
    void poll();

    /// Ends the current run, or else the next one.
    void stop();

    /// Has the loop's thread call `task`.
    void post(std::function<void()> task);

    /// @cond
    struct State;
    [[nodiscard]] State& state() { return *state_; }
    /// @endcond

private:
    std::unique_ptr<State> state_;
};

/// Calls a function once, later, unless it is cancelled, started again or destroyed first.
class Timer {
public:
    explicit Timer(Loop& loop);
    ~Timer();
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    /// Calls `task` after `delay`, in place of any earlier task.
    void start(std::chrono::milliseconds delay, std::function<void()> task);

    /// The task will not be called, even if it is already due.
    void cancel();

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace noughts::sdk
