// The thread on which a bot thinks about one game.
#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "client/sdk/bot.hpp"

namespace noughts::sdk {

/// How long the side to move can think and still have time for the rest of the game.
[[nodiscard]] inline std::optional<proto::Millis> timeToThink(const proto::Game& game) {
    if (!game.time || !game.clock || !game.position.turn) return std::nullopt;
    const proto::Millis left = game.clock->left[*game.position.turn];
    if (std::holds_alternative<proto::Strict>(*game.time)) {
        // Nothing can be saved for later. The margin is for a search that overshoots, and for a busy machine.
        return left - std::clamp(left / 3, std::min(left / 2, proto::Millis(30)), proto::Millis(500));
    }
    if (isByDays(game.time)) return std::min<proto::Millis>(left / 2, std::chrono::seconds(10));
    // The 30 s for a first move may start at any moment while the clock waits for someone to look.
    const proto::Millis due = game.clock->waitsFor ? std::chrono::seconds(30) : left;
    const proto::Millis safe = std::min(left, game.clock->abortIn.value_or(due)) / 2;
    const auto* fischer = std::get_if<proto::Fischer>(&*game.time);
    if (fischer == nullptr) return safe;
    const auto ownMovesLeft = std::clamp<long>(std::ranges::count(game.position.board.cells, '.') / 2, 2, 30);
    return std::min(safe, (left / ownMovesLeft) + (proto::Millis(std::chrono::seconds(fischer->incrementS)) / 2));
}

/// Asks one copy of a chooser, one turn at a time.
class Thinker {
public:
    /// Called on the thinker's thread.
    using Report = std::function<void(int ply, Result<Move, std::string> choice)>;

    Thinker(Chooser choose, Report report)
        : thread_([this, choose = std::move(choose), report = std::move(report)](const std::stop_token& stop) mutable {
              work(std::move(choose), report, stop);
              finished_ = true;
          }) {}
    ~Thinker() { dismiss(); }
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    /// Thinks about this position in place of any earlier one.
    void think(const proto::Game& game) {
        using Clock = std::chrono::steady_clock;
        const auto time = timeToThink(game);
        std::exchange(current_, {}).request_stop();
        const std::scoped_lock lock(mutex_);
        next_ = Turn{game, time ? Clock::now() + *time : Clock::time_point::max(), current_.get_token()};
        wake_.notify_one();
    }

    /// Asks the thread to end, without waiting for it.
    void dismiss() {
        current_.request_stop();
        thread_.request_stop();
    }

    /// Whether it can be destroyed without a wait.
    [[nodiscard]] bool hasFinished() const { return finished_; }

private:
    static Result<Move, std::string> ask(const Chooser& choose, const Turn& turn) try {
        return choose(turn);
    } catch (const std::exception& error) {
        return tl::unexpected<std::string>(error.what());
    }

    // NOLINTNEXTLINE(performance-unnecessary-value-param): what the chooser holds must also end on this thread.
    void work(Chooser choose, const Report& report, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (wake_.wait(lock, stop, [&] { return next_.has_value(); }) && !stop.stop_requested()) {
            const Turn turn = *std::exchange(next_, std::nullopt);
            lock.unlock();
            auto choice = ask(choose, turn);
            if (!turn.stop.stop_requested()) report(turn.game.position.ply, std::move(choice));
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Turn> next_;
    std::stop_source current_;
    std::atomic<bool> finished_ = false;
    std::jthread thread_;
};

}  // namespace noughts::sdk
