// A whole bot, given a function that chooses a move.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "client/sdk/events.hpp"
#include "client/sdk/options.hpp"

namespace noughts::sdk {

/// A position in which the bot is to move.
struct Turn {
    proto::Game game;  ///< With all its moves so far, the legal ones and the clock.

    /// When the move is due if the clock is to last the game, or a safe margin before a strict limit. The far
    /// future if there is no clock.
    std::chrono::steady_clock::time_point deadline;

    /// Stops when the move is no longer wanted.
    std::stop_token stop;
};

/// Gives a Move or a Cell, or a reason to resign. An exception or an illegal move resigns too, and that game only.
///
/// Each game has its own copy and its own thread. So it may take its time and keep what it learns in its captures,
/// but what the copies share needs a lock.
using Chooser = std::function<Result<Move, std::string>(const Turn&)>;

/// Which games a bot looks for. It plays every game that its account has, however that came about.
struct BotOptions {
    /// Waits in this queue whenever it has room for a game. With no `variant`, it plays the server's default game.
    std::optional<proto::QueueJoin> queue;

    /// With this many games running, it neither queues nor accepts: challenges wait for their turn.
    int gamesAtOnce = 1;

    /// Whether to accept a challenge by name or to decline it. Unless this is set, those with a clock are accepted:
    /// a game without one, or by days, could keep its place for weeks. With a `tournament`, none is.
    std::function<bool(const proto::Challenge&)> accepts;

    /// Is told, a sentence at a time, of games, results and trouble. Names in it are as their owners chose them.
    std::function<void(const std::string&)> log;

    /// Plays the account's puzzles. Unless this is set, they are left alone.
    Chooser solve;

    /// A puzzle to start once, on signing in.
    std::optional<proto::GameCreate> puzzle;

    /// The code or link of a tournament to take part in. Its games do not wait for room.
    std::string tournament;

    /// Is given that tournament's final standings, and the bot's own `entry` in them.
    std::function<void(const proto::TournamentShown&)> finished;
};

/// Plays as the bot whose token is in `connection`, until `stop` or the end of its tournament. After that end it
/// first finishes any game whose clock runs. It declines draws and rematches.
///
/// It fails, with a sentence that says why, if the first attempt to connect does, if the token is no bot's or comes
/// to an end, if the queue or the tournament is refused for good, or if the bot is taken out of the tournament. It
/// outlasts any later loss of the connection.
[[nodiscard]] Result<void, std::string> runBot(const Options& connection, const BotOptions& options,
                                               const Chooser& choose, const std::stop_token& stop = {});

}  // namespace noughts::sdk
