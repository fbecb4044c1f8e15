// Finding the tournament that a request names.
#pragma once

#include <string_view>

#include "server/core/call.hpp"

namespace noughts::core {

/// The unfinished tournament of this code, as typed, or null.
[[nodiscard]] Tournament* tournamentInMemory(World& world, std::string_view code);

/// A tournament that is not in memory, as the disk has it; else `not_found`. A request can ask for only one.
[[nodiscard]] Step<proto::TournamentShown> finishedTournament(Call& call, std::string_view code, int offset = 0,
                                                              int limit = 0);

/// The unfinished tournament of this code; else `not_found`, or `ifOver`.
[[nodiscard]] Step<Tournament*> unfinishedTournament(Call& call, std::string_view code, proto::Answer ifOver);

[[nodiscard]] proto::Error tournamentIsOver();

/// Whether an admin or the operator asks.
[[nodiscard]] bool isAdmins(const Call& call);

}  // namespace noughts::core
