// Recognising a position that is only another one turned round.
#pragma once

#include <string>

#include "common/games/position.hpp"

namespace noughts::tactics {

/// The same text for an unfinished position and its rotations and reflections, also with X and O swapped.
[[nodiscard]] std::string shapeOf(const rules::Position& position);

}  // namespace noughts::tactics
