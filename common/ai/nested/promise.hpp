// How good a 9x9 move looks before any search.
#pragma once

#include "common/ai/nested/board.hpp"

namespace noughts::ai::nested {

/// A positive weight, in proportion to which `move` should be tried. It leads from `before` to `after`.
[[nodiscard]] float promise(const Board& before, Move move, const Board& after);

}  // namespace noughts::ai::nested
