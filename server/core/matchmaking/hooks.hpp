#pragma once

#include "server/core/games/game.hpp"
#include "server/core/matchmaking/records.hpp"

namespace noughts::core {

/// What challenges announce to the features above them. service/features.cpp says who hears each.
class ChallengeHooks {
public:
    /// A challenge by name now waits for its recipient, who may be offline.
    virtual void challengeCame(const Account& recipient, const Account& creator, const ChallengeRow& challenge) = 0;
    /// A challenge, an invitation or an open offer has been accepted, and its game has started.
    virtual void invitationTaken(const Account& creator, const Account& taker, const Game& game) = 0;

protected:
    ~ChallengeHooks() = default;
};

}  // namespace noughts::core
