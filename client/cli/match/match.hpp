// `noughts match`: two bots, many games, and who is stronger.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "common/games/catalogue.hpp"
#include "proto/games/game.hpp"

namespace noughts::cli {

struct MatchPlan {
    std::array<std::string, 2> commands;  ///< For the shell.
    std::string variant{rules::catalogue().front().name};
    proto::TimeControl time = proto::Fischer{180, 2};
    int games = 100;
    int atOnce = 2;
    int openingPlies = 2;
    std::optional<std::uint32_t> seed;
    std::chrono::seconds stall{30};  ///< How long a bot may take to sign in, or over one move.
};

/// Plays the match and prints its result. If it is cut short, the result so far comes before the Failure.
void runMatch(const MatchPlan& plan);

}  // namespace noughts::cli
