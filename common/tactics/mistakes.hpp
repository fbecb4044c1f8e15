// Tactics from a player's own game.
#pragma once

#include <span>
#include <vector>

#include "common/tactics/prover.hpp"

namespace noughts::tactics {

/// A position in which one move alone won and another was played, or in which a win in one move was passed over for a
/// move that is not proved to win.
struct Mistake {
    int ply = 0;  ///< How many moves came before it.
    Win win;
};

/// The mistakes of `side` from `firstPly` on, in order. The moves are legal, and the game is one of kGames.
[[nodiscard]] std::vector<Mistake> findMistakes(const rules::Variant& variant, std::span<const Move> moves, Side side,
                                                int firstPly = 0);

}  // namespace noughts::tactics
