// What every way of signing in ends with.
#pragma once

#include "server/core/call.hpp"

namespace noughts::core {

/// Stores the offset that an auth request gives, if it is new.
void noteUtcOffset(World& world, Account& account, std::optional<int> offset);

/// Stops unless the sender can now be attached to this account.
[[nodiscard]] Step<void> prepareSignIn(Call& call, const Account& account);

/// Attaches the sender by one of the account's tokens. `way` is for the log.
[[nodiscard]] proto::SignedIn signIn(Call& call, Account& account, std::string token, std::optional<int> utcOffset,
                                     std::string_view way);

}  // namespace noughts::core
