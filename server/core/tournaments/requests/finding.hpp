// What the handlers of tournaments share: finding the one that a request names, and their refusals.
#pragma once

#include <string_view>

#include "proto/tournaments/following.hpp"
#include "server/core/call.hpp"
#include "server/core/names.hpp"

namespace noughts::core {

/// The unfinished tournament of this code, as typed, or null.
[[nodiscard]] Tournament* tournamentInMemory(World& world, std::string_view code);

/// A tournament that is not in memory, as the disk has it; else `not_found`. A request can ask for only one.
[[nodiscard]] Step<proto::TournamentShown> finishedTournament(Call& call, std::string_view code, int offset = 0,
                                                              int limit = 0);

/// The unfinished tournament of this code; else `not_found`, or `ifOver`.
[[nodiscard]] Step<Tournament*> unfinishedTournament(Call& call, std::string_view code, proto::Answer ifOver);

[[nodiscard]] proto::Error tournamentIsOver();
[[nodiscard]] proto::Error noSuchEntrant();

/// A tournament's name as it will be shown; else `bad_name`.
[[nodiscard]] Step<std::string> tournamentName(const std::string& typed, NamedBy namedBy = NamedBy::Player);

/// Logs what an admin has done to the tournament with this bare code.
void recordTournamentAct(Call& call, std::string_view deed, std::string_view code);

/// Whether an admin or the operator asks.
[[nodiscard]] bool isAdmins(const Call& call);

}  // namespace noughts::core
