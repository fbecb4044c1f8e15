// Finds tactics in seeded games.
#pragma once

#include <functional>

#include "common/games/descriptor.hpp"
#include "training/tactics/collection.hpp"

namespace noughts::tactics {

/// Adds tactics until there are `count`, at most one from a game, and calls `added` after each. Those that are there
/// stay as they are. The result depends only on the arguments, also if a run is stopped and taken up again.
void extend(Collection& collection, const rules::Variant& variant, int count, const std::function<void()>& added);

}  // namespace noughts::tactics
