// Invitations, to whoever has the code or to one player by name.
#pragma once

#include "server/core/call.hpp"

namespace noughts::core {

/// Ends a challenge without a game. If it names a recipient, both ends are told.
void endChallenge(World& world, Account& creator, const ChallengeRow& challenge, proto::ChallengeEnd reason);

/// Declines every challenge of `creator` to `recipient`.
void declineAll(World& world, Account& creator, const Account& recipient);

/// Ends everyone's challenges to an account that can no longer answer them.
void declineAllTo(World& world, const Account& recipient);

/// Stops a challenge or an offer of a rematch that its recipient cannot answer, or does not want.
[[nodiscard]] Step<void> checkMayChallenge(const World& world, const Account& sender, const Account& recipient);

}  // namespace noughts::core
