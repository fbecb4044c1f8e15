#include "client/desktop/local/state_store.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/desktop/local/state_file.hpp"

namespace noughts::desktop::local {

class StateStore::Writer {
public:
    Writer(std::filesystem::path folder, Listener listener)
        : folder_(std::move(folder)),
          listener_(std::move(listener)),
          thread_([this](const std::stop_token& stop) { run(stop); }) {}

    void add(Change change) {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(change));
        added_.notify_one();
    }

private:
    void run(const std::stop_token& stop) {
        settle({});
        for (auto changes = next(stop); !changes.empty(); changes = next(stop)) settle(changes);
    }

    /// Empty only when stopping.
    std::vector<Change> next(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        added_.wait(lock, stop, [&] { return !waiting_.empty(); });
        return std::exchange(waiting_, {});
    }

    void settle(const std::vector<Change>& changes) {
        constexpr std::size_t kMaxUnwritten = 1000;
        unwritten_.insert(unwritten_.end(), changes.begin(), changes.end());
        std::string problem;
        try {
            const StateFile file(folder_);
            const auto found = file.read();
            // What this window last read is the best stand-in for a damaged file.
            if (found) stored_ = *found;
            if (!found) problem = found.error();
            const Remembered changed = withUnwritten(problem);
            if (changed != stored_ || !found) file.write(changed);
            stored_ = changed;
            unwritten_.clear();
        } catch (const std::runtime_error& error) {
            problem += (problem.empty() ? "" : " ") + std::string(error.what());
        }
        const Remembered now = withUnwritten(problem);
        if (unwritten_.size() > kMaxUnwritten) unwritten_ = {[now](Remembered& whole) { whole = now; }};
        listener_(now, problem);
    }

    Remembered withUnwritten(std::string& problem) const {
        Remembered result = stored_;
        for (const auto& change : unwritten_) {
            Remembered changed = result;
            change(changed);
            const auto fault = faultOf(changed);
            if (!fault) result = std::move(changed);
            if (fault && problem.empty()) problem = "That cannot be remembered, as there would be " + *fault + '.';
        }
        return result;
    }

    std::filesystem::path folder_;
    Listener listener_;
    Remembered stored_;
    std::vector<Change> unwritten_;

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::vector<Change> waiting_;
    std::jthread thread_;
};

StateStore::StateStore(const std::filesystem::path& folder, Listener listener)
    : writer_(std::make_unique<Writer>(folder, std::move(listener))) {}

StateStore::~StateStore() = default;

void StateStore::change(Change change) {
    writer_->add(std::move(change));
}

}  // namespace noughts::desktop::local
