// How good a 9x9 move looks before any search.
#pragma once

#include "common/games/nested/search/traits.hpp"

namespace noughts::ai::nested {

/// A positive weight, in proportion to which a move with these traits turns out to be the best.
[[nodiscard]] float promise(const Traits& traits);

}  // namespace noughts::ai::nested
