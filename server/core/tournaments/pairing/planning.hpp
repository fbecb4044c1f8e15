// How many more rounds a Swiss can have without a repeat, and one way to play them. Pure functions.
#pragma once

#include <optional>
#include <vector>

#include "server/core/tournaments/pairing/pairing.hpp"

namespace noughts::core {

/// Up to `wanted` rounds in which all of `field` are paired with a new opponent, but for a bye that goes to one who
/// has had the fewest. `firstBye` is the number of the player who must have the first round's.
/// The problem is NP-hard, so this is a bounded search. Its result depends only on who has met whom and on the byes:
/// what it finds while one round is paired, it finds again for the next, also after a restart.
[[nodiscard]] std::vector<Lineup> planRounds(const Field& field, int wanted, std::optional<int> firstBye = {});

/// How many such rounds there are, up to `wanted`, once `first` has been played. A large field needs no search.
[[nodiscard]] int roundsPossible(const Field& field, int wanted, const Lineup& first = {});

}  // namespace noughts::core
