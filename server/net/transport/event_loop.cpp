#include "server/net/transport/event_loop.hpp"

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace noughts::net {

void runSoon(EventLoop& loop, std::function<void()> work) {
    boost::asio::post(loop, std::move(work));
}

struct Timer::State {
    boost::asio::steady_timer timer;
    std::uint64_t round = 0;  ///< Asio cannot cancel a wait that has already expired, so its handler compares this.
};

Timer::Timer(EventLoop& loop) : state_(std::make_shared<State>(State{boost::asio::steady_timer(loop)})) {}

void Timer::start(std::chrono::nanoseconds delay, std::function<void()> then) {
    state_->timer.expires_after(delay);
    state_->timer.async_wait(
        [weak = std::weak_ptr(state_), round = ++state_->round, call = std::move(then)](boost::system::error_code) {
            if (const auto state = weak.lock(); state && state->round == round) call();
        });
}

void Timer::cancel() {
    ++state_->round;
}

}  // namespace noughts::net
