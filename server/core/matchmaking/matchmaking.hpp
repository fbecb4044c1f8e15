// Matchmaking: how two players find each other, by the queue, the lobby or a challenge.
#pragma once

#include "server/core/matchmaking/challenges.hpp"
#include "server/core/matchmaking/hooks.hpp"
#include "server/core/matchmaking/queue.hpp"

namespace noughts::core {

struct Matchmaking {
    Games& games;
    ChallengeHooks& hooks;
    Lobby lobby{games};
    Queue queue{games, lobby};
    Challenges challenges{games.accounts};
};

}  // namespace noughts::core
