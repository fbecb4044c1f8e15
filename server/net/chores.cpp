#include "server/net/chores.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <deque>

#include <boost/asio/post.hpp>

namespace noughts::net {

namespace {

/// One for each io_context, which drops what is left when it ends.
class Chores final : public asio::io_context::service {
public:
    static inline asio::io_context::id id;

    explicit Chores(asio::io_context& io) : service(io) {}

    void add(Chore kind, std::function<void()> work) {
        queues_.at(static_cast<std::size_t>(kind)).push_back(std::move(work));
        if (!std::exchange(underWay_, true)) goOnSoon();
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::microseconds kShortestPortion{40};
    static constexpr std::chrono::microseconds kLongestPortion{1000};

    void shutdown() override { queues_ = {}; }

    /// Asio looks at the sockets before it comes to this.
    void goOnSoon() {
        asio::post(get_io_context(), [this, since = Clock::now()] {
            // A portion grows with the time that other work took, so that a busy server still gets its chores done.
            doPortion(std::clamp<Clock::duration>((Clock::now() - since) / 4, kShortestPortion, kLongestPortion));
        });
    }

    void doPortion(Clock::duration time) {
        for (auto& queue : queues_) {
            const auto end = Clock::now() + time;
            while (!queue.empty()) {
                const auto work = std::move(queue.front());
                queue.pop_front();
                work();
                if (Clock::now() >= end) break;
            }
        }
        underWay_ = std::ranges::any_of(queues_, [](const auto& queue) { return !queue.empty(); });
        if (underWay_) goOnSoon();
    }

    std::array<std::deque<std::function<void()>>, 2> queues_;
    bool underWay_ = false;
};

}  // namespace

void whenFree(const Executor& executor, Chore kind, std::function<void()> work) {
    asio::use_service<Chores>(executor.context()).add(kind, std::move(work));
}

}  // namespace noughts::net
