// The puzzle in the catalogue. One descriptor stands for every layout.
#pragma once

#include <array>

#include "common/games/descriptor.hpp"
#include "common/words.hpp"

namespace noughts::rules {

inline constexpr std::array kMissileGames{
    Descriptor{.name = "missile",
               .title = translatable("Missile puzzle"),
               .rules = translatable("Get the sphere to the top row, and keep it from the missiles."),
               .variant = Puzzle{},
               .seats = 1},
};

}  // namespace noughts::rules
