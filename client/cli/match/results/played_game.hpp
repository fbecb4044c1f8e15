// A finished game of a match.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/match/schedule.hpp"
#include "proto/games/game.hpp"

namespace noughts::cli {

/// How a bot loses other than on the board.
enum class Fault : std::uint8_t { Resigning, Timeout, Crash, Stall, IllegalMove, Aborting, NoStart };

struct Forfeit {
    Side side = Side::X;
    Fault fault = Fault::Resigning;
    std::string cause;  ///< Sentences about the bot, which may quote it.
    std::string board;  ///< The position of an illegal move, drawn in lines.
};

struct PlayedGame {
    Fixture fixture;
    proto::Game game;         ///< With the entries' names, and the match's own verdict. It has no id if it never began.
    std::vector<int> moveMs;  ///< For each move, and 0 for those of the opening.
    std::optional<Forfeit> forfeit;
    proto::Timestamp startedAt = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
};

}  // namespace noughts::cli
