// Whom the server lets in, and lets look.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/core/call.hpp"

namespace noughts::core {

/// Why this account cannot sign in, if it cannot.
[[nodiscard]] std::optional<std::string_view> whyShutOut(const World& world, const Account& account);

/// Stops a visitor or a guest of a private server from looking at others.
[[nodiscard]] Step<void> checkMayBrowse(const Call& call);

/// As Call::player(). A guest of a private server finds only those whom they have blocked or who challenge them, and
/// gets one answer for every other name, taken or not.
[[nodiscard]] Step<Account*> visiblePlayer(Call& call, std::string_view name);

/// Whether this is the code that makes the first admin, and it still works.
[[nodiscard]] bool isSetupCode(const World& world, const std::optional<std::string>& typed);

/// Stops a sign-up that the server's settings do not allow.
[[nodiscard]] Step<void> checkMayRegister(const World& world, const std::optional<std::string>& code);

}  // namespace noughts::core
