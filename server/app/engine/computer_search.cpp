#include "server/app/engine/computer_search.hpp"

#include <algorithm>

#include "views/games.hpp"

namespace noughts::app {

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kEngineBytes = std::size_t{16} << 20;

/// A job that was queued this long ago answers with what it has.
constexpr auto kLongestWait = 750ms;

}  // namespace

template <class Value>
std::optional<Value> ComputerSearch::Recent<Value>::take(core::GameNumber game) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(entries_, game, &std::pair<core::GameNumber, Value>::first);
    if (found == entries_.end()) return std::nullopt;
    std::optional<Value> value = std::move(found->second);
    entries_.erase(found);
    return value;
}

template <class Value>
void ComputerSearch::Recent<Value>::put(core::GameNumber game, Value value) {
    const std::scoped_lock lock(mutex_);
    entries_.emplace_front(game, std::move(value));
    if (entries_.size() > limit_) entries_.pop_back();
}

ComputerSearch::Time ComputerSearch::noteQueued() {
    ++jobs_;
    return Clock::now();
}

Cell ComputerSearch::choose(ai::Engine& engine, const core::ThinkJob& job, Time queuedAt) {
    const Time start = Clock::now();
    const auto shouldStop = [&] {
        // Asked afresh each time, so that a search makes way for jobs that come after it began.
        const auto share = Clock::duration(job.time) * threads_ / std::max(jobs_.load(), threads_);
        const Time now = Clock::now();
        return stopped_ || now - start >= share || now - queuedAt >= kLongestWait;
    };
    const Cell move = engine.choose(job.position, job.level, {.shouldStop = shouldStop}, job.lastMove);
    --jobs_;
    return move;
}

Cell ComputerSearch::move(const core::ThinkJob& job, Time queuedAt) {
    auto engine = engines_.take(job.game);
    if (!engine) engine.emplace(job.variant, job.seed, kEngineBytes);
    const Cell move = choose(*engine, job, queuedAt);
    engines_.put(job.game, std::move(*engine));
    return move;
}

proto::Hint ComputerSearch::hint(const core::ThinkJob& job, Time queuedAt) {
    // Not the game's own engine: a weak opponent would play on with the hint's table.
    ai::Engine engine(job.variant, job.seed, kEngineBytes);
    return {job.position.ply(), choose(engine, job, queuedAt)};
}

std::optional<proto::Review> ComputerSearch::review(const core::ReviewJob& job) {
    auto found = reviews_.take(job.game);
    if (!found) {
        found = ai::review(job.variant, job.moves, job.winner,
                           {ai::reviewNodes(job.variant), [this] { return stopped_.load(); }});
    }
    if (!found) return std::nullopt;
    reviews_.put(job.game, *found);
    return views::reviewOf(job.variant, job.moves, *found);
}

}  // namespace noughts::app
