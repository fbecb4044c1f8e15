// The 9x9 games of the catalogue.
#pragma once

#include <array>

#include "common/games/descriptor.hpp"
#include "common/words.hpp"

namespace noughts::rules {

inline constexpr std::array kNestedGames{
    Descriptor{.name = "super",
               .title = translatable("Super"),
               .rules = translatable("Win three small boards in a row. A drawn board counts for both."),
               .variant = NestedScoring::DrawnCountsForBoth,
               .rated = true,
               .time = Fischer{300, 3},
               .preset = translatable("Super"),
               .isDefault = true,
               .hasLadder = true},
    Descriptor{.name = "ultimate",
               .title = translatable("Ultimate"),
               .rules = translatable("Win three small boards in a row. A drawn board counts for nobody."),
               .variant = NestedScoring::DrawnCountsForNobody,
               .rated = true,
               .time = Fischer{300, 3},
               .hasLadder = true},
    Descriptor{.name = "ultimate-count",
               .title = translatable("Ultimate count"),
               .rules = translatable("Win three small boards in a row, or else the most boards."),
               .variant = NestedScoring::MostBoardsBreaksTie,
               .rated = true,
               .time = Fischer{300, 3}},
};

}  // namespace noughts::rules
