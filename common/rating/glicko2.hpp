// Mark Glickman's Glicko-2 ratings.
#pragma once

#include <span>

namespace noughts::rating {

/// The defaults are a new player's.
struct Glicko {
    double rating = 1500;
    double deviation = 350;
    double volatility = 0.06;

    /// Whether too little is known for the rating to be ranked among the established ones.
    [[nodiscard]] bool isProvisional() const { return deviation > 110; }
    [[nodiscard]] int rounded() const;
};

/// One rated game, from a player's side.
struct Encounter {
    Glicko opponent;
    double score = 0;  ///< 1 for a win, 0.5 for a draw, 0 for a loss.
};

/// The values after this many whole days without a game.
[[nodiscard]] Glicko afterIdling(Glicko player, long days);

/// The values after a rating period of at least one game.
[[nodiscard]] Glicko afterGames(Glicko player, std::span<const Encounter> games);

}  // namespace noughts::rating
