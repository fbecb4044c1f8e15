// Holds each tournament's pairings against the rules of its format, and its standings against a recount from its games.
#pragma once

#include "tests/simulation/inspector.hpp"
#include "tests/simulation/recount.hpp"

namespace noughts::simulation {

void auditTournaments(store::Database& database, Inspector& inspector, const Games& games, const History& history,
                      Counts& counts);

}  // namespace noughts::simulation
