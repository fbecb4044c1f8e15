// The name rules, as steps of a handler.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/core/call.hpp"
#include "server/core/names.hpp"

namespace noughts::core {

/// A name as it will be shown; else `bad_name`. Some names earn a signed-in sender an achievement all the same.
[[nodiscard]] Step<std::string> allowedName(Call& call, std::string_view typed, std::optional<Side> seat = {});

/// The same for a new account; else also `name_taken`.
[[nodiscard]] Step<std::string> freeName(Call& call, std::string_view typed);

/// A name that an admin gives, as it will be shown; else `bad_name`.
[[nodiscard]] Step<std::string> nameFromAdmin(std::string_view typed);

/// Stops with `name_taken` if an account other than `owner` has this allowed name, or a lookalike.
[[nodiscard]] Step<void> checkFree(Call& call, const std::string& name, const Account* owner = nullptr);

/// The same for a nickname, in words for a guest.
[[nodiscard]] Step<void> checkFreeAsNickname(Call& call, const std::string& name);

/// The same among the accounts in memory, which must have loaded the name by ByNames: a sentence, if it is taken.
[[nodiscard]] std::optional<std::string_view> whyTaken(Memory& memory, const std::string& name,
                                                       const Account* owner = nullptr);

}  // namespace noughts::core
