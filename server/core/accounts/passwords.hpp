// What every way of signing in ends with.
#pragma once

#include "proto/service/signed_in.hpp"
#include "server/core/call.hpp"

namespace noughts::core {

/// Stores the offset that an auth request gives, if it is new.
void noteUtcOffset(World& world, Account& account, std::optional<int> offset);

/// Stops unless the sender can now be attached to this account.
[[nodiscard]] Step<void> prepareSignIn(Call& call, const Account& account);

/// Attaches the sender by one of the account's tokens. `way` is for the log.
[[nodiscard]] proto::SignedIn signIn(Call& call, Account& account, std::string token, std::optional<int> utcOffset,
                                     std::string_view way);

/// After a reset or a recovery. It ends the tokens of the account and of its bots, which whoever had the password may
/// have replaced, and lets the new password be tried at once.
void takeBackAccount(World& world, Account& account, const std::vector<Account*>& bots);

/// The password as it is hashed; else `bad_password`.
[[nodiscard]] Step<std::string> checkNewPassword(const std::string& typed);

/// Signs the connection out. The typed name is logged only if it is an account's: it may be a password in the wrong
/// field.
[[nodiscard]] proto::Error failSignIn(Call& call, const Account* account, std::string_view way,
                                      std::string_view message);

}  // namespace noughts::core
