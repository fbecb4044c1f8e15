// A tournament's way from waiting to over.
#pragma once

#include "server/core/tournaments/tournament.hpp"

namespace noughts::core {

/// Refuses if the server has as many unfinished tournaments as it may, or the class has.
[[nodiscard]] Attempt<> checkRoomOnServer(const TournamentTable& table);
[[nodiscard]] Attempt<> checkRoomInClass(const TournamentTable& table, ClassId classId);

/// Stores a new tournament with these choices. Unless it is a class's, the row has an unused code.
Tournament& openTournament(Games& games, TournamentTable& table, TournamentRow row);

/// Starts, pauses, resumes or ends it. One that is over leaves memory at once.
void setState(Tournament& tournament, proto::TournamentState state);

/// Each pairs whoever is due in a running tournament, and has it woken for the next. False if it has run its course.
[[nodiscard]] bool runArena(Tournament& arena);
[[nodiscard]] bool runRounds(Tournament& tournament);

/// Sets its timers going. Breaks start again, and everyone gets time to come back.
void startTimers(Tournament& tournament);

/// Does one portion of what is due.
void tick(Tournament& tournament);

}  // namespace noughts::core
