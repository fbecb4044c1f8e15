// Invitations, to whoever has the code or to one player by name.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// Ends a challenge without a game. If it names a recipient, both ends are told.
void endChallenge(World& world, Account& creator, const ChallengeRow& challenge, proto::ChallengeEnd reason);

/// Declines every challenge of `creator` to `recipient`.
void declineAll(World& world, Account& creator, const Account& recipient);

}  // namespace noughts::core
