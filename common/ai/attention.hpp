// Which moves a person notices at a glance.
#pragma once

#include <optional>
#include <vector>

#include "common/ai/random.hpp"
#include "common/games/position.hpp"

namespace noughts::ai {

/// The legal moves of an unfinished game for two, from the one that catches the eye most. A move does so by extending
/// or blocking lines, and by being near other marks and `lastMove`. What it allows the opponent plays no part.
///
/// `oversight` is the percentage of the opponent's plainest lines that go unseen: straight, unbroken and near the last
/// move. Each of a diagonal, a gap and a distance doubles the odds of that, and one's own lines have half the odds.
[[nodiscard]] std::vector<Cell> movesByAppeal(const rules::Variant& variant, const rules::Position& position,
                                              std::optional<Cell> lastMove, int oversight, Random& random);

}  // namespace noughts::ai
