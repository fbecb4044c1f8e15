#include "server/app/monitoring/unblocked_output.hpp"

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <condition_variable>
#include <iostream>
#include <mutex>
#include <utility>

namespace noughts::app {

namespace {

constexpr std::size_t kMostWaitingBytes = std::size_t{1024} * 1024;
constexpr std::chrono::seconds kLastWait{2};

/// Gives up only if the reader has gone. The descriptor's mode is shared with other programs, so it may be either.
void writeWhole(int descriptor, std::string_view text) {
    while (!text.empty()) {
        if (const auto written = ::write(descriptor, text.data(), text.size()); written >= 0) {
            text.remove_prefix(written);
        } else if (errno == EAGAIN || errno == EINTR) {
            pollfd room{.fd = descriptor, .events = POLLOUT};
            ::poll(&room, 1, -1);
        } else {
            return;
        }
    }
}

}  // namespace

struct UnblockedOutput::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    std::string waiting;
    std::size_t dropped = 0;  ///< Lines that came before `waiting`.
    std::string notice;       ///< Of those.
    bool closing = false;
    bool drained = false;

    void drainInto(int descriptor, std::chrono::milliseconds rest) {
        std::string lines;
        std::unique_lock lock(mutex);
        for (;;) {
            changed.wait(lock, [&] { return closing || !waiting.empty(); });
            if (waiting.empty()) break;
            lines.clear();
            lines.swap(waiting);
            if (std::exchange(dropped, 0) > 0) lines.insert(0, notice);
            const bool rests = !closing;
            lock.unlock();
            writeWhole(descriptor, lines);
            if (rests) std::this_thread::sleep_for(rest);
            lock.lock();
        }
        drained = true;
        changed.notify_all();
    }

    /// A quarter goes at once, so that the rest is not moved for every new line.
    void dropOldest() {
        const auto end = waiting.begin() + (waiting.rfind('\n', waiting.size() / 4) + 1);
        dropped += std::count(waiting.begin(), end, '\n');
        waiting.erase(waiting.begin(), end);
    }
};

UnblockedOutput::UnblockedOutput(int descriptor, std::chrono::milliseconds rest, Notice notice)
    : notice_(std::move(notice)), queue_(std::make_shared<Queue>()), writer_([queue = queue_, descriptor, rest] {
          pthread_setname_np(pthread_self(), descriptor == STDOUT_FILENO ? "print" : "log");
          queue->drainInto(descriptor, rest);
      }) {}

UnblockedOutput::~UnblockedOutput() {
    std::unique_lock lock(queue_->mutex);
    queue_->closing = true;
    queue_->changed.notify_all();
    const bool drained = queue_->changed.wait_for(lock, kLastWait, [&] { return queue_->drained; });
    lock.unlock();
    drained ? writer_.join() : writer_.detach();
}

void UnblockedOutput::write(std::string_view lines) {
    const std::scoped_lock lock(queue_->mutex);
    if (queue_->waiting.empty()) queue_->changed.notify_all();
    if (queue_->waiting.size() > kMostWaitingBytes) {
        queue_->dropOldest();
        if (notice_) queue_->notice = notice_(queue_->dropped);
    }
    queue_->waiting += lines;
}

UnblockedCout::UnblockedCout() : output_(STDOUT_FILENO), before_(std::cout.rdbuf(this)) {}

UnblockedCout::~UnblockedCout() {
    std::cout.flush();
    std::cout.rdbuf(before_);
}

int UnblockedCout::sync() {
    output_.write(view());
    str({});
    return 0;
}

}  // namespace noughts::app
