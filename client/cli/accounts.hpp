// The commands about one's account and one's bots.
#pragma once

#include <memory>
#include <string>

#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

/// What a player is told when an admin has renamed them.
[[nodiscard]] std::string renameNews(const std::string& from, const std::string& to);

/// A client that is signed in with the saved token, or a Failure that says how to get one.
[[nodiscard]] std::unique_ptr<sdk::BlockingClient> signedInClient(const sdk::Options& server);

void signUp(const sdk::Options& server, const std::string& name, const std::optional<std::string>& code);
void logIn(const sdk::Options& server, const std::string& name);
void logOut(const sdk::Options& server);

void createBot(const sdk::Options& server, const std::string& name);
void replaceBotToken(const sdk::Options& server, const std::string& name);
void listBots(const sdk::Options& server);

}  // namespace noughts::cli
