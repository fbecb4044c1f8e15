// Playing a 9x9 game to its end in a hurry.
#pragma once

#include "common/games/nested/search/board.hpp"

namespace noughts::ai::nested {

/// The fate of the side to move if both play at random, with every legal move as likely as the next.
[[nodiscard]] Fate randomPlayout(const Board& start, Random& random);

/// The fate of the side to move if both, in this order of urgency, win the game, keep it from being won, give no free
/// move, and take small boards.
[[nodiscard]] Fate informedPlayout(const Board& start, Random& random);

}  // namespace noughts::ai::nested
