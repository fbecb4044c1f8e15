// The grids that players make up: grid-RxC-K, or with several marks a turn grid-RxC-K-M.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/grid/rules.hpp"

namespace noughts::rules {

inline constexpr int kShortestLine = 3;

/// The title and the rules of a custom grid. Clients fill in {rows}, {cols}, {line} and {marks}.
struct GridWording {
    std::string_view title;
    std::string_view rules;
};

inline constexpr GridWording kOneMarkWording{"{line} in a row on {rows}×{cols}", "Get {line} in a row."};
inline constexpr GridWording kSeveralMarksWording{"{line} in a row on {rows}×{cols}, {marks} a turn",
                                                  "Get {line} in a row, placing {marks} marks a turn."};

/// The grid that a name spells, or a sentence that says which number is wrong. Nothing if the name spells no grid.
[[nodiscard]] std::optional<Result<GridShape, std::string_view>> parseGrid(std::string_view name);

/// The spelling of a grid without gravity, whose turns are all alike.
[[nodiscard]] std::string spellGrid(const GridShape& shape);

/// The custom grids outside the catalogue whose result with best play is proved.
[[nodiscard]] std::vector<std::pair<GridShape, Fairness>> solvedGrids();

}  // namespace noughts::rules
