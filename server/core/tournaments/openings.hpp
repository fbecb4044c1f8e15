// Random openings, so that two bots which never vary still play different games. Pure functions.
#pragma once

#include <cstdint>
#include <vector>

#include "common/games/catalogue.hpp"

namespace noughts::core {

/// An opening takes up at most half of the board.
[[nodiscard]] int longestOpening(const rules::Variant& variant);

/// What two bots in an arena get, unless the organiser has chosen.
[[nodiscard]] int usualOpening(const rules::Variant& variant);

/// So many random moves, after which a short search sees no clear advantage for either side. Where it finds no such
/// opening, as on a board that X wins by force, this is the most even one, and may be shorter. A seed always gives
/// the same.
[[nodiscard]] std::vector<Cell> evenOpening(const rules::Variant& variant, int plies, std::uint64_t seed);

}  // namespace noughts::core
