#include "client/cli/accounts.hpp"

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/cli/token_file.hpp"

namespace noughts::cli {

namespace {

/// The token alone goes to standard output, for `export NOUGHTS_TOKEN=$(...)`.
void showToken(const proto::BotToken& bot) {
    printLine(fmt::format("The token of {} is shown only now. Your bot takes it from NOUGHTS_TOKEN.", bot.user.name),
              stderr);
    printLine(bot.token);
}

/// On standard error, as standard output may be for a script.
void tellOfRename(sdk::BlockingClient& client, const proto::SignedIn& account) {
    if (!account.renamedFrom) return;
    printLine(renameNews(*account.renamedFrom, account.user.name), stderr);
    // If this fails, the player is told again.
    std::ignore = client.ask(proto::AccountNameSeen{account.user.name});
}

}  // namespace

std::string renameNews(const std::string& from, const std::string& to) {
    return fmt::format("An admin has changed your name from {} to {}. Sign in with the new name from now on.", from,
                       to);
}

std::unique_ptr<sdk::BlockingClient> signedInClient(const sdk::Options& server) {
    const TokenFile file(server.address);
    const std::string token = file.read();
    if (token.empty()) {
        throw Failure(fmt::format("You are not signed in at {}. First run: noughts signup NAME, or: noughts login NAME",
                                  server.address.authority()));
    }
    auto client = std::make_unique<sdk::BlockingClient>(server);
    const auto resumed = client->ask(proto::AuthResume{token});
    if (!resumed && resumed.error().code == proto::ErrorCode::BadCredentials) {
        file.remove();
        throw Failure(kSignInEnded);
    }
    tellOfRename(*client, orFail(resumed));
    return client;
}

void signUp(sdk::Options server, const std::string& name, const std::optional<std::string>& code) {
    const TokenFile file(server.address);
    server.token = file.read();  // A guest's games become the new account's.
    const std::string password = readPassword(true);
    const auto account =
        orFail(sdk::BlockingClient(server).ask(proto::AuthRegister{name, password, std::nullopt, code}));
    printLine(fmt::format("Welcome, {}. You are signed in at {}.", account.user.name, server.address.authority()));
    printLine("Keep this recovery code. It alone can replace a lost password: " + account.recoveryCode.value_or(""));
    file.write(account.token);
}

void logIn(const sdk::Options& server, const std::string& name) {
    const TokenFile file(server.address);
    const std::string password = readPassword(false);
    sdk::BlockingClient client(server);
    const auto account = orFail(client.ask(proto::AuthLogin{name, password}));
    file.write(account.token);
    tellOfRename(client, account);
    printLine(fmt::format("You are signed in at {} as {}.", server.address.authority(), account.user.name));
}

void logOut(sdk::Options server) {
    const TokenFile file(server.address);
    server.token = file.read();
    if (server.token.empty())
        return printLine(fmt::format("You were not signed in at {}.", server.address.authority()));
    const auto ended = sdk::BlockingClient(server).ask(proto::AuthLogout{});
    file.remove();
    if (!ended) throw Failure("Your token is deleted here, but the server still honours it. " + ended.error().message);
    printLine("You are signed out.");
}

void createBot(const sdk::Options& server, const std::string& name) {
    showToken(orFail(signedInClient(server)->ask(proto::BotCreate{name})));
}

void replaceBotToken(const sdk::Options& server, const std::string& name) {
    showToken(orFail(signedInClient(server)->ask(proto::BotReplaceToken{name})));
}

void listBots(const sdk::Options& server) {
    const auto listed = orFail(signedInClient(server)->ask(proto::BotList{}));
    if (listed.bots.empty()) printLine("You have no bots. Make one with: noughts bot create NAME", stderr);
    for (const auto& bot : listed.bots) printLine(bot.name);
}

}  // namespace noughts::cli
