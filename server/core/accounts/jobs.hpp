#pragma once

#include "server/core/runtime/jobs.hpp"

namespace noughts::core {

struct PasswordCheck {
    std::string password;
    std::string hash;  ///< Empty for an unknown name: the check then fails, and takes as long as any other.
};

struct PasswordVerdict {
    std::optional<std::string> matched;  ///< The hash that the checked password fits.
    std::string newHash;
    bool failed = false;  ///< There was no memory for hashing.
};

/// Checks one password, hashes another, or hashes one if the check passes.
struct PasswordJob {
    using Result = PasswordVerdict;
    static constexpr JobLimit kLimit{256, "passwords waiting to be hashed"};
    ConnectionId connection{};
    std::optional<PasswordCheck> check;
    std::optional<std::string> newPassword;
};

}  // namespace noughts::core
