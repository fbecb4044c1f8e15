#include "server/net/transport/deferred_work.hpp"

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

/// An io_context has one of these, and drops the waiting work when it is destroyed.
class WorkQueues final : public asio::io_context::service {
public:
    static inline asio::io_context::id id;

    explicit WorkQueues(asio::io_context& io) : service(io) {}

    void add(Work kind, std::function<void()> work) {
        queueOf(kind).waiting.push_back(std::move(work));
        schedulePortion();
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

    Queue& queueOf(Work kind) { return queues_.at(static_cast<std::size_t>(kind)); }

    /// Asio polls the sockets before it runs the posted portion.
    void schedulePortion() {
        if (scheduled_ || std::ranges::none_of(queues_, &Queue::isDue)) return;
        scheduled_ = true;
        asio::post(get_io_context(), [this, since = Clock::now()] {
            // A portion grows with the time that other work took, so that the queues also empty on a busy server.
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
        if (queueOf(Work::FirstRequest).allowed == 0 && !pause_) pauseFirstRequests();
        scheduled_ = false;
        schedulePortion();
    }

    void pauseFirstRequests() {
        pause_.emplace(get_io_context(), limits::kBetweenFirstRequests).async_wait([this](ErrorCode) {
            pause_.reset();
            queueOf(Work::FirstRequest).allowed = limits::kFirstRequestsAtOnce;
            schedulePortion();
        });
    }

    std::array<Queue, 3> queues_{Queue{}, Queue{}, Queue{.allowed = limits::kFirstRequestsAtOnce}};
    std::optional<asio::steady_timer> pause_;
    bool scheduled_ = false;
};

}  // namespace

void deferWork(const Executor& executor, Work kind, std::function<void()> work) {
    asio::use_service<WorkQueues>(executor.context()).add(kind, std::move(work));
}

}  // namespace noughts::net
