// Posting and timers, for code that should not have to compile Asio.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace noughts::net {

using EventLoop = boost::asio::io_context;

/// Runs `work` on the loop's thread, after the handlers that are ready now. Any thread may call it.
void runSoon(EventLoop& loop, std::function<void()> work);

/// Calls a function after a delay. It never calls one after it has been restarted, cancelled or destroyed.
class Timer {
public:
    explicit Timer(EventLoop& loop);

    void start(std::chrono::nanoseconds delay, std::function<void()> then);
    void cancel();

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace noughts::net
