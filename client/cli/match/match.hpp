// `noughts match`: some bots, many games, and who is stronger.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/match/results/sprt.hpp"
#include "common/games/catalogue.hpp"
#include "proto/games/game.hpp"

namespace noughts::cli {

/// What is left empty here gets a default that depends on the rest.
struct MatchPlan {
    std::vector<std::string> bots;  ///< Commands for the shell, and folders of entries.
    bool isGauntlet = false;
    std::string variant{rules::catalogue().front().name};
    proto::TimeControl time = proto::Fischer{180, 2};
    std::optional<int> games;  ///< Of each two bots that meet.
    std::optional<int> atOnce;
    int openingPlies = 2;
    std::optional<std::uint32_t> seed;
    std::chrono::seconds stall{30};  ///< How long a bot may take to sign in, or over one move.
    std::optional<std::string> out;
    std::optional<std::string> logs;
    bool stopsWhenSure = false;
    Sprt sprt;
};

/// Plays the match and prints its result. If it is cut short, the result so far comes before the Failure.
void runMatch(MatchPlan plan);

}  // namespace noughts::cli
