// How hard a tactic is likely to be.
#pragma once

#include "common/tactics/prover.hpp"

namespace noughts::tactics {

/// A rating from the length of the solution, and from how many wrong moves look as good as the right ones.
[[nodiscard]] int ratingOf(const rules::Position& position, Win solution, Prover& prover);

}  // namespace noughts::tactics
