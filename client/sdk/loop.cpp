#include "client/sdk/detail/loop_state.hpp"

#include <cstdint>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace noughts::sdk {

Loop::Loop() : state_(std::make_unique<State>()) {}

Loop::~Loop() = default;

void Loop::run() {
    state_->io.run();
    state_->io.restart();
}

void Loop::runUntil(const std::function<bool()>& done) {
    while (!done()) {
        if (state_->io.run_one() == 0) {
            state_->io.restart();
            return;
        }
    }
}

void Loop::poll() {
    state_->io.poll();
    if (state_->io.stopped()) state_->io.restart();
}

void Loop::stop() {
    state_->io.stop();
}

void Loop::post(std::function<void()> task) {
    boost::asio::post(state_->io, std::move(task));
}

struct Timer::State {
    explicit State(Loop& loop) : timer(loop.state().io) {}

    boost::asio::steady_timer timer;
    std::uint64_t round = 0;  ///< Asio cannot cancel a wait that is already due, so each one carries its number.
};

Timer::Timer(Loop& loop) : state_(std::make_shared<State>(loop)) {}

Timer::~Timer() = default;

void Timer::start(std::chrono::milliseconds delay, std::function<void()> task) {
    state_->timer.expires_after(delay);
    state_->timer.async_wait(
        [weak = std::weak_ptr(state_), round = ++state_->round, task = std::move(task)](boost::system::error_code) {
            if (const auto state = weak.lock(); state && state->round == round) task();
        });
}

void Timer::cancel() {
    ++state_->round;
    state_->timer.cancel();
}

}  // namespace noughts::sdk
