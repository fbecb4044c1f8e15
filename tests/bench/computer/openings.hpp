#pragma once

#include <vector>

#include "common/games/position.hpp"

namespace noughts::bench {

/// Four random moves after which the current engine finds the game about even. The same number gives the same moves.
/// On a large grid they lie within three cells of the first.
[[nodiscard]] std::vector<Cell> balancedOpening(const rules::Variant& variant, int number);

}  // namespace noughts::bench
