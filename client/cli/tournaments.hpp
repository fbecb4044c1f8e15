// `noughts tournament`: running a contest from the terminal.
#pragma once

#include <optional>
#include <string>

#include "client/sdk/options.hpp"
#include "proto/tournaments/organising.hpp"

namespace noughts::cli {

/// Prints the code alone on standard output. With no `format`, the request's minutes or rounds choose one.
void createTournament(const sdk::Options& server, proto::TournamentCreate request,
                      std::optional<proto::TournamentFormat> format);

/// The unfinished ones that the player is in or runs, and the public ones.
void listTournaments(const sdk::Options& server);

/// In these, `typed` is a code or a link.
void showTournament(const sdk::Options& server, const std::string& typed);
void startTournament(const sdk::Options& server, const std::string& typed);
void pauseTournament(const sdk::Options& server, const std::string& typed);
void resumeTournament(const sdk::Options& server, const std::string& typed);
void endTournament(const sdk::Options& server, const std::string& typed);
void removeFromTournament(const sdk::Options& server, const std::string& typed, const std::string& name);

}  // namespace noughts::cli
