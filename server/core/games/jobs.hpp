// The jobs of games: the computer's thinking, and the check before a timeout in a cluster.
#pragma once

#include "common/ai/review.hpp"
#include "common/games/catalogue.hpp"
#include "common/games/position.hpp"
#include "proto/games/computer.hpp"
#include "server/core/games/game_ids.hpp"
#include "server/core/runtime/jobs.hpp"

namespace noughts::core {

/// Chooses the server's move in a game. A game in memory has one of these under way at most.
struct ThinkJob {
    GameNumber game{};
    rules::Variant variant;
    rules::Position position;
    ai::Level level = ai::Level::Hard;
    Millis time{};  ///< When nothing else waits.
    std::uint64_t seed = 0;
    std::optional<Cell> lastMove;
};

/// Makes sure that a player whose timer has run out could reach the core through the processes in between. It ends
/// when all that these connections had sent by now has arrived, or Service::cutOff() has been called for them.
struct ReachJob {
    GameNumber game{};
    int ply = 0;
    Instant askedAt;
    std::vector<ConnectionId> connections;
};

struct HintJob {
    using Result = proto::Hint;
    static constexpr JobLimit kLimit{256, "hints waiting"};
    ConnectionId connection{};
    ThinkJob thinking;
};

struct ReviewJob {
    using Result = proto::Review;
    static constexpr JobLimit kLimit{24, "reviews waiting"};
    ConnectionId connection{};
    GameNumber game{};
    rules::Variant variant;
    std::vector<Cell> moves;
    std::optional<Side> winner;
};

}  // namespace noughts::core
