// `noughts tournament`: running a contest from the terminal.
#pragma once

#include <optional>
#include <string>

#include "client/cli/accounts.hpp"
#include "client/cli/failure.hpp"
#include "client/sdk/codes.hpp"

namespace noughts::cli {

/// Prints the code alone on standard output. With no `format`, the request's minutes or rounds choose one.
void createTournament(const sdk::Options& server, proto::TournamentCreate request,
                      std::optional<proto::TournamentFormat> format);

/// The unfinished ones that the player is in or runs, and the public ones.
void listTournaments(const sdk::Options& server);

/// Prints the standings. `typed` is a code or a link.
void showTournament(const sdk::Options& server, const std::string& typed);

void showTournamentState(sdk::BlockingClient& client, const std::string& code);

/// Sends an organiser's request, which is made of the code and any `more`, and prints the state that results.
template <class Request>
void organise(const sdk::Options& server, const std::string& typed, const auto&... more) {
    const auto client = signedInClient(server);
    orFail(client->ask(Request{sdk::codeIn(typed), more...}));
    showTournamentState(*client, sdk::codeIn(typed));
}

}  // namespace noughts::cli
