// What a game is worth: stats, points and ratings.
#pragma once

#include <optional>

#include "server/core/world.hpp"

namespace noughts::core {

/// Whether a game that these two start now gives points.
[[nodiscard]] bool givesPoints(const World& world, const Account& one, const Account& another);

/// Whether a game of this variant that these two start now can be rated.
[[nodiscard]] bool canBeRated(const World& world, const rules::Variant& variant, const Account& one,
                              const Account& another);

/// A new player's values, if the account has played no rated game of this variant.
[[nodiscard]] rating::Glicko ratingOf(const Account& account, const rules::Variant& variant);

/// The players' ratings in a rated game, and once it is over what it changed.
[[nodiscard]] std::optional<BySide<proto::SeatRating>> ratingsOf(const Game& game);

/// Counts a new game towards its pair's games of the day.
void scoreStart(World& world, const Game& game);

/// Stores all that the result of a game for two changes, apart from achievements, and notes the new ratings.
void scoreEnd(World& world, Game& game, const Outcome& outcome);

}  // namespace noughts::core
