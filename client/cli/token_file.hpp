// Remembering who is signed in.
#pragma once

#include <filesystem>
#include <string>

#include "client/sdk/address.hpp"

namespace noughts::cli {

/// The place for another file about one server, beside its token. The folder is made if need be.
[[nodiscard]] std::filesystem::path stateFileFor(const sdk::Address& address, const std::string& extension);

/// The token for one server, in a file below $XDG_STATE_HOME/noughts that only its user can read.
class TokenFile {
public:
    explicit TokenFile(const sdk::Address& address);

    /// Empty if there is none.
    [[nodiscard]] std::string read() const;

    void write(const std::string& token) const;
    void remove() const;

private:
    std::filesystem::path path_;
};

}  // namespace noughts::cli
