// Accounts: guests, people and bots, with their names, passwords, tokens, blocks and preferences.
#pragma once

#include "server/core/accounts/guesses.hpp"
#include "server/core/accounts/sessions.hpp"

namespace noughts::core {

struct Accounts {
    Runtime& runtime;
    AccountHooks& hooks;
    AccountTable table;
    Sessions sessions{runtime, hooks, table};
    PasswordGuesses guesses{runtime};
};

/// A run of a handler, and who has sent its request.
struct Call : Run {
    Accounts& accounts;
    const Account* viewer = nullptr;  ///< Who may see what: the sender, or else the holder of an HTTP request's token.

    /// Null unless the connection is signed in.
    [[nodiscard]] const Account* signedIn() const { return accounts.sessions.accountOf(connection); }

    /// Only for requests whose policy is not for visitors.
    [[nodiscard]] const Account& sender() const { return *signedIn(); }

    [[nodiscard]] bool isFromAdmin() const { return connection.isOperator || (viewer != nullptr && viewer->row.admin); }
};

}  // namespace noughts::core
