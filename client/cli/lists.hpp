// The commands that print a table.
#pragma once

#include "client/sdk/options.hpp"
#include "proto/standing/leaderboard.hpp"

namespace noughts::cli {

/// Without a variant, a rating board is that of the player's latest rated game.
void showLeaderboard(const sdk::Options& server, proto::LeaderboardGet request);

/// The player's unfinished games, and the challenges that wait for an answer.
void showGames(const sdk::Options& server);

}  // namespace noughts::cli
