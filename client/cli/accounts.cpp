#include "client/cli/accounts.hpp"

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/saved_sign_in.hpp"
#include "client/cli/system/terminal.hpp"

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
    SavedSignIn here(server);
    if (here.refusal) throw signInRefused(*here.refusal);
    if (!here.signedIn) {
        throw Failure(fmt::format("You are not signed in at {}. First run: noughts signup NAME, or: noughts login NAME",
                                  server.address.authority()));
    }
    tellOfRename(*here.client, *here.signedIn);
    return std::move(here.client);
}

void signUp(const sdk::Options& server, const std::string& name, const std::optional<std::string>& code) {
    const std::string password = readPassword(true);
    SavedSignIn here(server);  // A guest's games become the new account's.
    const auto account = orFail(here.client->ask(proto::AuthRegister{name, password, std::nullopt, code}));
    printLine(fmt::format("Welcome, {}. You are signed in at {}.", account.user.name, server.address.authority()));
    printLine("Keep this recovery code. It alone can replace a lost password: " + account.recoveryCode.value_or(""));
    here.saved.keep(account.token);
}

void logIn(const sdk::Options& server, const std::string& name) {
    const std::string password = readPassword(false);
    SavedSignIn here(server);
    const auto account = orFail(here.client->ask(proto::AuthLogin{name, password}));
    const bool wasGuest = here.signedIn && here.signedIn->user.kind == proto::Kind::Guest;
    if (wasGuest) here.saved.setGuestAside();
    here.saved.keep(account.token);
    tellOfRename(*here.client, account);
    printLine(fmt::format("You are signed in at {} as {}.", server.address.authority(), account.user.name));
    if (wasGuest) printLine("Your guest and its games come back when you sign out.");
    if (account.temporaryPassword) {
        printLine(
            fmt::format("An admin has reset your password. Choose your own, and get a recovery code, at {}/account",
                        server.address.site()));
    } else if (account.lacksRecoveryCode) {
        printLine(fmt::format("You have no recovery code to replace a lost password. Get one at {}/account",
                              server.address.site()));
    }
}

void logOut(const sdk::Options& server) {
    const std::string nobody = fmt::format("You were not signed in at {}.", server.address.authority());
    const std::string stillGood = "Your token is deleted here, but the server still honours it. ";
    try {
        const SavedSignIn here(server);
        const bool guestIsBack = here.saved.remove();
        if (!here.signedIn && !here.refusal) return printLine(nobody);
        if (const auto ended = here.client->ask(proto::AuthLogout{}); !ended) {
            throw Failure(stillGood + ended.error().message);
        }
        printLine(guestIsBack ? "You are signed out, and are your earlier guest again." : "You are signed out.");
    } catch (const Unreachable& failure) {
        if (TokenFile::removeAll(server.address)) throw Failure(stillGood + failure.what());
        printLine(nobody);
    }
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
