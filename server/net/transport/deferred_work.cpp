#include "server/net/chores.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <deque>
#include <limits>
#include <optional>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/net/limits.hpp"

namespace noughts::net {

namespace {

/// One for each io_context, which drops what is left when it ends.
class Chores final : public asio::io_context::service {
public:
    static inline asio::io_context::id id;

    explicit Chores(asio::io_context& io) : service(io) {}

    void add(Chore kind, std::function<void()> work) {
        queueOf(kind).waiting.push_back(std::move(work));
        goOnSoon();
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Queue {
        std::deque<std::function<void()>> waiting;
        std::size_t allowed = std::numeric_limits<std::size_t>::max();

        [[nodiscard]] bool isDue() const { return allowed > 0 && !waiting.empty(); }
    };

    static constexpr std::chrono::microseconds kShortestPortion{40};
    static constexpr std::chrono::microseconds kLongestPortion{1000};

    void shutdown() override {
        queues_ = {};
        pause_.reset();
    }

    Queue& queueOf(Chore kind) { return queues_.at(static_cast<std::size_t>(kind)); }

    /// Asio looks at the sockets before it comes to this.
    void goOnSoon() {
        if (underWay_ || std::ranges::none_of(queues_, &Queue::isDue)) return;
        underWay_ = true;
        asio::post(get_io_context(), [this, since = Clock::now()] {
            // A portion grows with the time that other work took, so that a busy server still gets its chores done.
            doPortion(std::clamp<Clock::duration>((Clock::now() - since) / 4, kShortestPortion, kLongestPortion));
        });
    }

    void doPortion(Clock::duration time) {
        for (auto& queue : queues_) {
            const auto end = Clock::now() + time;
            while (queue.isDue()) {
                const auto work = std::move(queue.waiting.front());
                queue.waiting.pop_front();
                --queue.allowed;
                work();
                if (Clock::now() >= end) break;
            }
        }
        if (queueOf(Chore::Welcoming).allowed == 0 && !pause_) pauseWelcoming();
        underWay_ = false;
        goOnSoon();
    }

    void pauseWelcoming() {
        pause_.emplace(get_io_context(), limits::kBetweenWelcomes).async_wait([this](ErrorCode) {
            pause_.reset();
            queueOf(Chore::Welcoming).allowed = limits::kWelcomedAtOnce;
            goOnSoon();
        });
    }

    std::array<Queue, 3> queues_{Queue{}, Queue{}, Queue{.allowed = limits::kWelcomedAtOnce}};
    std::optional<asio::steady_timer> pause_;
    bool underWay_ = false;
};

}  // namespace

void whenFree(const Executor& executor, Chore kind, std::function<void()> work) {
    asio::use_service<Chores>(executor.context()).add(kind, std::move(work));
}

}  // namespace noughts::net
