// What all clients of a run share: the loop, the plan, random numbers and the results.
#pragma once

#include <array>
#include <cstdint>
#include <fstream>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <unordered_map>

#include <fmt/core.h>

#include "client/cli/bench/bench.hpp"
#include "client/cli/bench/latencies.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/system/line_reader.hpp"
#include "client/sdk/client.hpp"

namespace noughts::cli::bench {

/// What is timed.
enum class Wait : std::uint8_t { Move, Watcher, Computer, SignIn, Read };
inline constexpr std::size_t kWaits = 5;

/// Errors of one cause.
struct ErrorCount {
    std::int64_t count = 0;
    std::string first;  ///< The first one's message.
};

/// Errors count from the start of a run, and all else only while it measures.
struct Tally {
    std::array<Latencies, kWaits> waits;
    std::int64_t moves = 0;
    std::int64_t games = 0;
    std::int64_t ratedGames = 0;
    std::int64_t standings = 0;  ///< The most that one watcher of the arena was sent.
    std::int64_t skipped = 0;    ///< Sign-ins and reads that fell due while too many were under way.
    std::map<std::string, ErrorCount> errors;
    bool limited = false;  ///< Whether a limit on rates or on an address's connections was met.
};

/// When each move of a game was sent, for its players and watchers.
struct MoveTimes {
    std::string gameId;
    std::map<int, Instant> sent;  ///< By the ply that the move answered.
};

enum class Phase : std::uint8_t { WarmingUp, Measuring, Ending };

class Context {
public:
    explicit Context(Plan chosen) : plan(std::move(chosen)) {
        if (plan.traceFile.empty()) return;
        trace_.open(plan.traceFile);
        if (!trace_) throw Failure(fmt::format("Cannot write {}: {}.", plan.traceFile, lastError()));
        trace_ << "sent_unix_ms,latency_ms\n";
    }

    /// A random wait, from zero to twice the plan's time to think.
    [[nodiscard]] std::chrono::milliseconds pause() {
        return std::chrono::milliseconds(pick((2 * plan.think.count()) + 1));
    }

    /// A number below `count`.
    [[nodiscard]] std::size_t pick(std::size_t count) {
        return std::uniform_int_distribution<std::size_t>(0, count - 1)(random_);
    }

    /// Notes a wait that ends now.
    void waited(Wait wait, Instant since) {
        if (phase != Phase::Measuring) return;
        const Milliseconds time = now() - since;
        tally.waits.at(static_cast<std::size_t>(wait)).add(time);
        if (wait != Wait::Move || !trace_.is_open()) return;
        const Milliseconds sent = std::chrono::system_clock::now().time_since_epoch() - time;
        trace_ << fmt::format("{:.3f},{:.3f}\n", sent.count(), time.count());
    }

    /// Notes the wait for this move, if it was sent from here.
    void heard(Wait wait, const MoveTimes& times, const proto::GameMoved& moved) {
        // The computer's move is timed from the one that it answers.
        const auto found = times.sent.find(moved.position.ply - (wait == Wait::Computer ? 2 : 1));
        if (found != times.sent.end()) waited(wait, found->second);
    }

    void fault(const std::string& cause, const std::string& message) {
        if (phase == Phase::Ending) return;
        ErrorCount& errorCount = tally.errors[cause];
        if (errorCount.count++ == 0) errorCount.first = message;
    }
    void failed(std::string_view request, const sdk::Error& error) {
        if (error.code == proto::ErrorCode::RateLimited) tally.limited = true;
        const bool refused = error.fate == sdk::Fate::Refused;
        fault(fmt::format("{}: {}", request, refused ? proto::nameOf(error.code) : "no answer"), error.message);
    }
    void lost(const sdk::Disconnected& event) {
        if (event.message.find("HTTP 429") != std::string::npos) tally.limited = true;
        fault("no connection", event.message);
    }

    /// A callback that only counts a failure.
    template <class Request>
    [[nodiscard]] auto checked() {
        return [this](const sdk::Reply<Request>& reply) {
            if (!reply) failed(Request::kType, reply.error());
        };
    }

    /// A game's times, which its players and watchers share until forget() is called.
    [[nodiscard]] std::shared_ptr<MoveTimes> timesOf(const std::string& gameId) {
        auto& times = timesByGame_[gameId];
        if (!times) times = std::make_shared<MoveTimes>(MoveTimes{gameId});
        return times;
    }
    void forget(const MoveTimes& times) { timesByGame_.erase(times.gameId); }

    /// Throws Failure if the trace could not be written.
    void closeTrace() {
        if (!trace_.is_open()) return;
        trace_.close();
        if (!trace_) throw Failure(fmt::format("Cannot write all of {}. Is the disk full?", plan.traceFile));
    }

    const Plan plan;
    sdk::Loop loop;
    Phase phase = Phase::WarmingUp;
    Tally tally;
    std::string arena;  ///< Its code, if there is one.
    int connected = 0;  ///< Players and watchers.

private:
    std::mt19937 random_{std::random_device()()};
    std::unordered_map<std::string, std::shared_ptr<MoveTimes>> timesByGame_;
    std::ofstream trace_;
};

}  // namespace noughts::cli::bench
