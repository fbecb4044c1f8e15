// `noughts bot` and `noughts bridge`: putting an engine online.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "client/cli/bots/bridge.hpp"

namespace noughts::cli {

/// Which games a bot looks for.
struct BotSearch {
    std::string variant;  ///< Empty for the server's default, or in a bridge for the protocol's own game.
    std::optional<proto::TimeControl> time;
    bool queues = true;
    int atOnce = 1;
    std::string tournament;  ///< A code. With one, the rest is not used.
};

/// Each plays as the bot whose token is in NOUGHTS_TOKEN, until it is interrupted or its tournament is over.
void runOwnEngine(const sdk::Options& server, const BotSearch& search, ai::Level level,
                  std::chrono::milliseconds perMove);
void runBridge(const sdk::Options& server, BotSearch search, Bridge bridge);

}  // namespace noughts::cli
