// The rules for names, as checks that a handler makes.
#pragma once

#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// A name as it will be shown; else `bad_name`. `seat` is the one for which it was typed, if any.
[[nodiscard]] Attempt<std::string> allowedName(Call& call, std::string_view typed, std::optional<Side> seat = {});

/// The same for a new account; else also `name_taken`.
[[nodiscard]] Attempt<std::string> freeName(Call& call, std::string_view typed);

/// The same for a name that the sender gives to another account, which may have it already.
[[nodiscard]] Attempt<std::string> freeNameFor(Call& call, std::string_view typed, const Account& owner);

/// The same for a name that an admin gives. It may be one that `owner` has already.
[[nodiscard]] Attempt<std::string> freeNameFromAdmin(Call& call, std::string_view typed,
                                                     const Account* owner = nullptr);

/// Refuses a guest's nickname if an account has that allowed name, or a lookalike.
[[nodiscard]] Attempt<> checkFreeAsNickname(Call& call, const std::string& name);

/// A sentence, if an account in memory other than `owner` has this allowed name or a lookalike. The answer holds for
/// the disk too once the name has been loaded by ByNames.
[[nodiscard]] std::optional<Wording> whyTaken(const AccountTable& table, const std::string& name,
                                              const Account* owner = nullptr);

}  // namespace noughts::core
