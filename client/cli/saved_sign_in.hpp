// Signing in with the token that is saved for the database that a server turns out to have.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/cli/failure.hpp"
#include "client/cli/token_file.hpp"
#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

/// The token to try at one database. No refusal deletes it, as a ban may be lifted and guests let in again.
class SavedToken {
public:
    SavedToken(const sdk::Address& address, const proto::ServerInfo& server);

    /// Empty if there is none.
    [[nodiscard]] const std::string& token() const { return token_; }

    /// Saves a token that the server has taken or given.
    void keep(const std::string& token);

    /// Keeps the present token, which is a guest's, until the account that replaces it has signed out.
    void setGuestAside() const { own_.ofWaitingGuest().write(token_); }

    /// True if a guest that was set aside has taken its place.
    [[nodiscard]] bool remove() const;

    /// Whether it is from an earlier release's file, and so may be another database's.
    [[nodiscard]] bool isInherited() const { return inherited_; }

private:
    TokenFile own_;
    TokenFile earlier_;
    std::string token_;
    bool inherited_;
};

/// What to tell someone whose saved token the server has refused, with `why` in its words.
[[nodiscard]] Failure signInRefused(const std::string& why);

/// The server did not answer, so nobody knows which database it has.
struct Unreachable : Failure {
    explicit Unreachable(const std::string& why) : Failure(why) {}
};

/// A connection that is signed in if the saved token is good, and else a visitor's.
struct SavedSignIn {
    /// Throws Unreachable, or another Failure.
    explicit SavedSignIn(const sdk::Options& server);

    std::unique_ptr<sdk::BlockingClient> client;
    SavedToken saved;
    std::optional<proto::SignedIn> signedIn;
    std::optional<std::string> refusal;  ///< Why the server did not take this database's token.
};

}  // namespace noughts::cli
