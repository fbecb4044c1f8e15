#pragma once

#include "server/core/accounts/account_table.hpp"

namespace noughts::core {

/// Which connection is signed in to which account, and by which token.
class Sessions {
public:
    Sessions(Runtime& runtime, AccountHooks& hooks, AccountTable& table)
        : runtime_(runtime), hooks_(hooks), table_(table), sessions_(runtime.connections.slots) {}

    /// Null unless the connection is signed in.
    [[nodiscard]] const Account* accountOf(const Connection& connection) const { return sessions_[connection].account; }

    /// The token by which a connection is signed in.
    [[nodiscard]] const Digest& tokenOf(const Connection& connection) const { return sessions_[connection].token; }

    /// The account whose living token this is, or null.
    [[nodiscard]] Attempt<const Account*> holderOf(Run& run, const Digest& token) const;

    /// The account must be fully loaded.
    void signIn(const Connection& connection, const Account& account, const Digest& token);

    /// Does nothing to a connection that is not signed in. Its token stays alive.
    void signOut(const Connection& connection);

    /// Signs out all of the account's connections, and tells them. Its tokens stay alive.
    void signOutAll(const Account& account);

    /// A new token. If the account has as many as it may, the one longest unused ends.
    [[nodiscard]] std::string newTokenFor(const Account& account);

    /// Ends the token by which the connection is signed in. Other connections that used it are signed out and told.
    void endTokenOf(const Connection& connection);

    /// Ends all tokens, and signs out all connections. All but `asker` are told.
    void endAllTokens(const Account& account, const Connection* asker = nullptr);

    /// The same for a fully loaded account whose tokens may be in the wrong hands.
    void revokeAccess(const Account& account);

    /// Gives a signed-in connection a new token, and ends all earlier ones of its account.
    [[nodiscard]] std::string replaceTokens(const Connection& connection);

    /// Notes that a token is in use. It is written at most once a day.
    void keepAlive(const Account& account, const Digest& token);

    /// The same for the token of every connection.
    void keepAllAlive();

private:
    struct Session {
        const Account* account = nullptr;
        Digest token{};
    };

    void endToken(const Account& account, Digest token, const Connection* asker = nullptr);

    Runtime& runtime_;
    AccountHooks& hooks_;
    AccountTable& table_;
    PerConnection<Session> sessions_;
};

}  // namespace noughts::core
