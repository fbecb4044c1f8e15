// Opponents that the ladders are measured against, and the tuning of their steps.
#pragma once

#include <string>

#include "tests/bench/computer/match.hpp"

namespace noughts::bench {

/// Stands in for a young child, and shares no code with the ladders. It takes three of four wins and small boards, and
/// blocks half of the losses in one on a grid. Otherwise it plays beside its last mark on a grid, or else anywhere.
Entrant beginner();

/// A step of a ladder, as it plays in this checkout or in the released one.
Entrant ladderStep(int step, Version version = Version::Current);

/// Finds habits with which each step reaches its target score, in so many games each. It prints them as the rows of a
/// table in common/ai/ladder.cpp, and gives each step's skill. A skill of 0 or 1 means that a target is out of reach.
std::string tuneLadder(const rules::Variant& variant, int games);

}  // namespace noughts::bench
