// Checking and replacing passwords. The hashing is a job, for which a request waits.
#pragma once

#include "server/core/accounts/accounts.hpp"
#include "server/core/accounts/jobs.hpp"

namespace noughts::core {

/// The password as it is hashed; else `bad_password`.
[[nodiscard]] Attempt<std::string> checkNewPassword(const std::string& typed);

/// The hash of a password that checkNewPassword() has given.
[[nodiscard]] Attempt<std::string> hashPassword(Call& call, const std::string& password);

/// Whether `typed` is the password of `account`, which is null for an unknown name.
[[nodiscard]] Attempt<bool> isPasswordOf(Call& call, const Account* account, const std::string& typed,
                                         std::optional<std::string> newPassword = {});

/// Refuses unless `typed` is the sender's password. Gives the hash of `newPassword`, if there is one.
[[nodiscard]] Attempt<std::string> confirmPassword(Call& call, const std::string& typed,
                                                   std::optional<std::string> newPassword = {});

/// Puts a password and a new recovery code into the row, and gives the code as it is shown.
[[nodiscard]] std::string setPassword(AccountRow& row, const std::string& hash, Random& random);

/// After a reset or a recovery. It revokes access to the account and to its bots, whose tokens whoever had the password
/// may have replaced, and lets the new password be tried at once. All of them must be fully loaded.
void takeBackAccount(Accounts& accounts, const Account& account, const std::vector<const Account*>& bots);

}  // namespace noughts::core
