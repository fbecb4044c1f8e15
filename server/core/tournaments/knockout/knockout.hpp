// A knockout from its draw to its final. The games of a match follow each other, and a round waits for all matches.
#pragma once

#include "server/core/tournaments/knockout/bracket.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace noughts::core {

/// Seeds those who are there by their rating, and equals by lot. With fewer than two there, it seeds everyone.
void drawBracket(Tournament& knockout);

[[nodiscard]] Bracket bracketOf(const Tournament& knockout);

/// Notes how far each player has come, for the ranking.
void noteProgress(Tournament& knockout);

/// How many games of its match come before this one.
[[nodiscard]] int gamesBefore(const Tournament& knockout, const PairingRow& pairing);

/// Pairs whoever is due, and has it woken for the next. False once the final is decided.
[[nodiscard]] bool runKnockout(Tournament& knockout);

}  // namespace noughts::core
