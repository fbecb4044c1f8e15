#pragma once

#include "proto/tournaments/organising.hpp"
#include "server/core/tournaments/tournaments.hpp"

namespace noughts::core {

/// The row that the sender's choices make, if they go together. openTournament() fills in the rest.
[[nodiscard]] Attempt<TournamentRow> draftTournament(Call& call, const proto::TournamentCreate& request);

}  // namespace noughts::core
