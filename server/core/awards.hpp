// Giving out achievements. Each is stored in the step that earns it, and its owner is told.
#pragma once

#include "server/core/achievements.hpp"
#include "server/core/world.hpp"

namespace noughts::core {

/// What the accounts have earned by this game, whose result their counters already hold.
void awardForGame(World& world, const Game& game, const Outcome& outcome);

void awardForDeed(World& world, Account& account, Deed deed);

}  // namespace noughts::core
