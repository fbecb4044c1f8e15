// The steps that every way of signing in shares.
#pragma once

#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// How a connection has proved that an account is its own.
struct SignInProof {
    std::string_view way;  ///< For the log.
    std::string token;
    std::optional<int> utcOffsetMin;
    std::optional<std::string> recoveryCode;  ///< A new one, to be shown once.
};

void noteUtcOffset(Accounts& accounts, const Account& account, std::optional<int> offset);

/// Signs the connection out. The typed name is logged only if it is an account's: it may be a password in the wrong
/// field.
[[nodiscard]] Stop failSignIn(Call& call, const Account* account, std::string_view way, Sentence why);

[[nodiscard]] Attempt<> checkNotShutOut(Call& call, const Account& account);

/// Stops unless the connection can now be signed in to this account.
[[nodiscard]] Attempt<> prepareSignIn(Call& call, const Account& account);

[[nodiscard]] proto::Answer completeSignIn(Call& call, const Account& account, SignInProof proof);

}  // namespace noughts::core
