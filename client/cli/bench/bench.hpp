// `noughts bench`: a load test of a server.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "client/sdk/options.hpp"
#include "proto/games/game.hpp"

namespace noughts::cli::bench {

/// What the clients do. A count that is not given follows from the number of players.
struct Plan {
    sdk::Options server;
    bool startsServer = true;  ///< Whether the run has a private server, and not the one that `server` names.
    int players = 100;
    int againstComputer = 0;  ///< How many of the players play the hard computer.
    std::optional<int> watchers;
    std::optional<int> watchedGames;
    std::optional<int> signInsAMinute;
    std::optional<int> readsAMinute;
    std::string variant;
    bool rated = false;  ///< Whether the server rates that variant. The run finds this out.
    proto::TimeControl time = proto::Fischer{180, 2};
    std::chrono::milliseconds think{3000};  ///< The mean wait before a move, and between games.
    std::chrono::seconds warmUp{10};
    std::chrono::seconds length{60};
    std::string accountsFile;
    std::string traceFile;
    bool arena = false;  ///< Whether a tournament pairs the players, and is what the watchers watch.
    bool readsMetrics = true;
    bool json = false;
};

/// Runs the plan and prints its report. Throws Failure if it cannot, or after a report that has errors.
void run(Plan plan);

}  // namespace noughts::cli::bench
