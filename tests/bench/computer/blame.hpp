// Whether a review blames a move after which "Try again" is worth trying.
#pragma once

#include <string>

#include "common/games/catalogue.hpp"

namespace noughts::bench {

/// Reviews so many seeded games that a weak player has lost. A deeper search of its own then judges the position before
/// each blamed move.
std::string measureBlame(const rules::Variant& variant, int games);

}  // namespace noughts::bench
