// The commands that print a table.
#pragma once

#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

/// The games that the server offers. There is at least one, and the first is the default.
[[nodiscard]] proto::Catalogue fetchCatalogue(sdk::BlockingClient& client);

void showVariants(const sdk::Options& server);

/// Without a variant, a rating board is that of the player's latest rated game.
void showLeaderboard(const sdk::Options& server, proto::LeaderboardGet request);

/// The player's unfinished games, and the challenges that wait for an answer.
void showGames(const sdk::Options& server);

}  // namespace noughts::cli
