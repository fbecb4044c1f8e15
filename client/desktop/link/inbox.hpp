#pragma once

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace noughts::desktop {

/// Hands work from any thread to the window's, which alone touches screens.
class Inbox {
public:
    /// `wake` tells that thread to call `deliver`.
    explicit Inbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    void post(std::function<void()> task) {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
        if (tasks_.size() == 1) wake_();
    }

    void deliver() {
        std::unique_lock lock(mutex_);
        const auto due = std::exchange(tasks_, {});
        lock.unlock();
        for (const auto& task : due) task();
    }

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<std::function<void()>> tasks_;
};

}  // namespace noughts::desktop
