// The grids that players make up: grid-RxC-K, or with several marks a turn grid-RxC-K-M.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/grid/rules.hpp"
#include "common/words.hpp"

namespace noughts::rules {

inline constexpr int kShortestLine = 3;

/// The title and the rules of a custom grid. Clients fill in {rows}, {cols}, {line} and {marks}.
struct GridWording {
    Wording title;
    Wording rules;
    std::string_view plainRules = rules.english();  ///< Without a plural, which a template on the wire cannot have.
};

inline constexpr GridWording kOneMarkWording{phrase("grid_title", "{line} in a row on {rows}×{cols}"),
                                             phrase("grid_rules", "Get {line} in a row.")};
inline constexpr GridWording kSeveralMarksWording{
    phrase("grid_title_several_marks", "{line} in a row on {rows}×{cols}, {marks} a turn"),
    phrase("grid_rules_several_marks",
           "Get {line} in a row, placing {marks, plural, one {# mark} other {# marks}} a turn."),
    "Get {line} in a row, placing {marks} marks a turn."};

/// The grid that a name spells, or a sentence that says which number is wrong. Nothing if the name spells no grid.
[[nodiscard]] std::optional<Result<GridShape, Wording>> parseGrid(std::string_view name);

/// The spelling of a grid without gravity, whose turns are all alike.
[[nodiscard]] std::string spellGrid(const GridShape& shape);

/// The custom grids outside the catalogue whose result with best play is proved.
[[nodiscard]] std::vector<std::pair<GridShape, Fairness>> solvedGrids();

}  // namespace noughts::rules
