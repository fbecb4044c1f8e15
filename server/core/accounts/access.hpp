// Who may sign up, sign in, send a request, and look at whom.
#pragma once

#include "server/core/accounts/accounts.hpp"

namespace noughts::core {

/// Refuses a request whose policy does not allow it now. It lets `bearer`, the token of an HTTP request, stand for a
/// sign-in as far as reading goes.
[[nodiscard]] Attempt<> authorise(Call& call, const proto::Policy& policy, const std::string& bearer);

/// Why this account cannot sign in, if it cannot.
[[nodiscard]] std::optional<Wording> whyShutOut(const Settings& settings, const Account& account);

/// Refuses what an account cannot do or have while a class manages it: a password, bots, a higher role, its own
/// deletion.
[[nodiscard]] Attempt<> checkNotManaged(const Call& call, const Account& account);

/// The account that this token could sign in, or null.
[[nodiscard]] Attempt<const Account*> accountOpenedBy(Call& call, const Digest& token);

/// Refuses a visitor or a guest of a private server, who may not look at others.
[[nodiscard]] Attempt<> checkMayBrowse(const Call& call);

/// Refuses unless the sender and the other account may meet.
[[nodiscard]] Attempt<> checkMayMeet(const Call& call, const Account& other);

/// Refuses a sheltered sender what would bring them before everyone.
[[nodiscard]] Attempt<> checkNotSheltered(const Call& call);

/// Refuses an invitation to play that its recipient cannot answer, or does not want.
[[nodiscard]] Attempt<> checkMayInvite(const Call& call, const Account& recipient);

/// Refuses a sender whom the recipient's setting leaves out, in the same words as a block.
[[nodiscard]] Attempt<> checkTakesChallenges(const Call& call, const Account& recipient);

/// The key for a name as it was typed. Text that cannot be a name finds nobody.
[[nodiscard]] ByName byName(std::string_view typed);

/// The account of this name; else `not_found`.
[[nodiscard]] Attempt<const Account*> playerNamed(Call& call, std::string_view name);

/// The same, but a guest of a private server finds only those whom they have blocked or who challenge them, and gets
/// one answer for every other name, taken or not. Nobody finds a pupil who is sheltered from them.
[[nodiscard]] Attempt<const Account*> visiblePlayerNamed(Call& call, std::string_view name);

/// Whom a query is about: the player of this name, if the sender may look at them, or without a name the sender.
[[nodiscard]] Attempt<Who> namedOrSender(Call& call, const std::optional<std::string>& name);

/// Refuses a sign-up that the server's settings do not allow.
[[nodiscard]] Attempt<> checkMayRegister(const Accounts& accounts, const std::optional<std::string>& code);

/// Makes the account an admin if this is the setup code and it still works, which uses the code up.
bool claimFirstAdmin(Accounts& accounts, const Account& account, const std::optional<std::string>& code);

}  // namespace noughts::core
