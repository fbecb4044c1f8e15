// Remembering who is signed in.
#pragma once

#include <filesystem>
#include <string>

#include "client/sdk/address.hpp"

namespace noughts::cli {

/// A folder of this name below $XDG_STATE_HOME/noughts, which need not exist yet.
[[nodiscard]] std::filesystem::path stateFolderFor(const std::string& name);

/// The place for another file about one server, beside its token. The folder is made if need be.
[[nodiscard]] std::filesystem::path stateFileFor(const sdk::Address& address, const std::string& extension);

/// The token for one database at one address, in a file below $XDG_STATE_HOME/noughts that only its user can read.
class TokenFile {
public:
    /// `database` is that of the server's hello.
    TokenFile(const sdk::Address& address, const std::string& database);

    /// The file of an earlier release, which does not say which database its token is for.
    explicit TokenFile(const sdk::Address& address) : TokenFile(address, "") {}

    /// The file beside this one in which a guest waits while an account is signed in.
    [[nodiscard]] TokenFile ofWaitingGuest() const;

    /// Empty if there is none.
    [[nodiscard]] std::string read() const;

    void write(const std::string& token) const;
    void remove() const;

    /// Removes those of all databases at the address. False if there were none.
    static bool removeAll(const sdk::Address& address);

private:
    std::filesystem::path path_;
};

}  // namespace noughts::cli
