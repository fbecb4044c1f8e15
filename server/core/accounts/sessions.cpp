#include "server/core/accounts/sessions.hpp"

#include <algorithm>

#include "proto/accounts/auth.hpp"
#include "server/core/accounts/limits.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::core {

Attempt<const Account*> Sessions::holderOf(Run& run, const Digest& token) const {
    const Account* holder = TRY(table_.load(run, ByToken{token}));
    // A guest has no other way back to a game by days, however long that takes.
    if (holder == nullptr || (holder->isGuest() && hooks_.hasGameByDays(*holder))) return holder;
    const Timestamp usedAt = std::ranges::find(holder->tokens, token, &TokenRow::digest)->usedAt;
    return runtime_.dateFor(limits::kUnusedTokenLife) - usedAt < limits::kUnusedTokenLife ? holder : nullptr;
}

void Sessions::signIn(const Connection& connection, const Account& account, const Digest& token) {
    if (accountOf(connection) != &account) {
        signOut(connection);
        sessions_[connection].account = &account;
        table_.hold(account);
        table_.connectionsOf(account).push_back(&connection);
        hooks_.signedIn(connection, account);
    }
    sessions_[connection].token = token;
}

void Sessions::signOut(const Connection& connection) {
    const Account* account = accountOf(connection);
    if (account == nullptr) return;
    invariant(std::erase(table_.connectionsOf(*account), &connection) == 1, "an account lists each of its connections");
    hooks_.signingOut(connection, *account);
    sessions_[connection].account = nullptr;
    hooks_.signedOut(connection, *account);
    table_.release(*account);
}

void Sessions::signOutAll(const Account& account) {
    for (const Connection* connection : std::vector(account.connections)) {
        signOut(*connection);
        runtime_.tell(*connection, proto::SignedOut{});
    }
}

std::string Sessions::newTokenFor(const Account& account) {
    if (account.tokens.size() >= limits::kTokens) {
        endToken(account, std::ranges::min_element(account.tokens, {}, &TokenRow::usedAt)->digest);
    }
    std::string token = newToken(runtime_.random);
    table_.saveToken(account, digestOf(token));
    return token;
}

void Sessions::endToken(const Account& account, Digest token, const Connection* asker) {
    table_.dropToken(account, token);
    for (const Connection* connection : std::vector(account.connections)) {
        if (sessions_[*connection].token != token) continue;
        signOut(*connection);
        if (connection != asker) runtime_.tell(*connection, proto::SignedOut{});
    }
}

void Sessions::endTokenOf(const Connection& connection) {
    endToken(*accountOf(connection), sessions_[connection].token, &connection);
}

void Sessions::endAllTokens(const Account& account, const Connection* asker) {
    while (!account.tokens.empty()) endToken(account, account.tokens.back().digest, asker);
}

void Sessions::revokeAccess(const Account& account) {
    endAllTokens(account);
    hooks_.accessRevoked(account);
}

std::string Sessions::replaceTokens(const Connection& connection) {
    Session& session = sessions_[connection];
    std::string token = newToken(runtime_.random);
    session.token = digestOf(token);
    endAllTokens(*session.account);
    table_.saveToken(*session.account, session.token);
    return token;
}

void Sessions::keepAlive(const Account& account, const Digest& token) {
    const Timestamp usedAt = std::ranges::find(account.tokens, token, &TokenRow::digest)->usedAt;
    if (runtime_.isWritable() && std::chrono::abs(runtime_.date() - usedAt) >= std::chrono::days(1)) {
        table_.saveToken(account, token);
    }
}

void Sessions::keepAllAlive() {
    for (const auto& [id, connection] : runtime_.connections.all()) {
        if (const Account* account = accountOf(connection)) keepAlive(*account, sessions_[connection].token);
    }
}

}  // namespace noughts::core
