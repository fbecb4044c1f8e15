// The name rules, as steps of a handler.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/core/call.hpp"

namespace noughts::core {

/// A name as it will be shown; else `bad_name`. Some names earn a signed-in sender an achievement all the same.
[[nodiscard]] Step<std::string> allowedName(Call& call, std::string_view typed, std::optional<Side> seat = {});

/// The same for a new account; else also `name_taken`.
[[nodiscard]] Step<std::string> freeName(Call& call, std::string_view typed);

}  // namespace noughts::core
