// What all members of the crowd share: the loop, the plan, chance, and the tally.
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
#include <vector>

#include "client/cli/bench/bench.hpp"
#include "client/cli/bench/latencies.hpp"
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
    explicit Context(Plan chosen);

    /// Whether the variant has ratings.
    [[nodiscard]] bool isRated() const;

    /// Whole milliseconds around the plan's time to think: from none to twice that.
    [[nodiscard]] std::chrono::milliseconds pause();

    /// A number below `count`.
    [[nodiscard]] std::size_t pick(std::size_t count);

    /// Notes a wait that ends now.
    void waited(Wait wait, Instant since);

    /// Notes the wait for this move, if it was sent from here.
    void heard(Wait wait, const MoveTimes& times, const proto::GameMoved& moved);

    void fault(const std::string& cause, const std::string& message);
    void failed(std::string_view request, const sdk::Error& error);
    void lost(const sdk::Disconnected& event);

    /// A callback that only counts a failure.
    template <class Request>
    [[nodiscard]] auto checked() {
        return [this](const sdk::Reply<Request>& reply) {
            if (!reply) failed(Request::kType, reply.error());
        };
    }

    /// The one sheet of this game, until it is forgotten.
    [[nodiscard]] std::shared_ptr<MoveTimes> timesOf(const std::string& gameId);
    void forget(const MoveTimes& times) { timesByGame_.erase(times.gameId); }

    /// Throws Failure if the trace could not be written.
    void closeTrace();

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
