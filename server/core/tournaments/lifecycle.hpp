// A tournament's way from waiting to over.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// Starts, pauses, resumes or ends it. One that is over leaves memory at once.
void setState(World& world, Tournament& tournament, proto::TournamentState state);

/// Each pairs whoever is due in a running tournament, and has it woken for the next. False if it has run its course.
[[nodiscard]] bool runArena(World& world, Tournament& arena);
[[nodiscard]] bool runRounds(World& world, Tournament& tournament);

}  // namespace noughts::core
