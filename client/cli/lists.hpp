// The commands that print a table.
#pragma once

#include "client/sdk/options.hpp"
#include "proto/requests.hpp"

namespace noughts::cli {

void showLeaderboard(const sdk::Options& server, const proto::LeaderboardGet& request);

/// The player's unfinished games, and the challenges that wait for an answer.
void showGames(const sdk::Options& server);

}  // namespace noughts::cli
