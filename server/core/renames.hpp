// An admin renames an account, and its player is told.
#pragma once

#include <optional>
#include <string>

#include "server/core/call.hpp"

namespace noughts::core {

/// The name must be allowed and free.
void renameAccount(Call& call, Account& account, const std::string& name);

/// The name that the account's player still knows it by, until they have seen the new one.
[[nodiscard]] std::optional<std::string> renamedFrom(const Account& account);

/// The account that has this name, or else the one that had it until it was renamed, or null.
[[nodiscard]] Step<Account*> accountNowOrOnceNamed(Call& call, const std::string& nameKey);

/// Stops a sign-in by a former name, and gives the new one. So the sender must have proved the account to be theirs.
[[nodiscard]] Step<void> checkPresentName(Call& call, const Account& account, const std::string& nameKey);

}  // namespace noughts::core
