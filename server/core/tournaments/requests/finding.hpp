// What the handlers of tournaments share: finding the one that a request names, and their refusals.
#pragma once

#include "proto/tournaments/following.hpp"
#include "server/core/tournaments/tournaments.hpp"

namespace noughts::core {

[[nodiscard]] TournamentViewer viewerOf(const Call& call);

/// The tournament of this code if it is in memory, and else null. One of another's class is `not_found`.
[[nodiscard]] Attempt<Tournament*> liveTournament(Tournaments& tournaments, const Call& call, std::string_view code);

/// The sender's place in the class, if they may follow its tournaments; else `not_found`.
[[nodiscard]] Attempt<Membership> placeInClass(const Call& call, std::string_view classId);

/// The class, if the sender teaches it and it is not archived.
[[nodiscard]] Attempt<ClassId> classToOrganiseFor(const Call& call, std::string_view classId);

/// A tournament that is not in memory, as the disk has it; else `not_found`. A request can ask for only one.
[[nodiscard]] Attempt<proto::TournamentShown> finishedTournament(Call& call, std::string_view code, int offset = 0,
                                                                 int limit = 0);

/// The tournament of this code, or null if it is over; else `not_found`.
[[nodiscard]] Attempt<Tournament*> unfinishedTournament(Tournaments& tournaments, Call& call, std::string_view code);

[[nodiscard]] Stop tournamentIsOver();
[[nodiscard]] Stop noSuchEntrant();

/// A tournament's name as it will be shown; else `bad_name`.
[[nodiscard]] Attempt<std::string> tournamentName(const std::string& typed, NamedBy namedBy = NamedBy::Player);

/// Announces what the sender, an admin, has done to the tournament with this bare code.
void reportAdmin(Tournaments& tournaments, const Call& call, std::string_view deed, std::string_view code);

}  // namespace noughts::core
