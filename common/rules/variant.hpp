// The games that can be played, and their names.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "common/rules/basics.hpp"
#include "common/rules/grid.hpp"
#include "common/rules/missile.hpp"
#include "common/rules/nested.hpp"

namespace noughts::rules {

/// One game. Two spellings of the same game give equal values. The default is classic.
using Variant = std::variant<GridShape, NestedScoring, Puzzle>;

/// The name of every Puzzle.
inline constexpr std::string_view kPuzzleName = "missile";

/// The two-sided variant of this name, or a sentence that says what is wrong with the name.
[[nodiscard]] Result<Variant, std::string> parseVariant(std::string_view name);

/// The one name under which a variant is reported and stored.
[[nodiscard]] std::string nameOf(const Variant& variant);

/// Whether games of this variant can be rated.
[[nodiscard]] bool hasRatings(const Variant& variant);

/// How many plies make one turn.
[[nodiscard]] int marksPerTurn(const Variant& variant);

}  // namespace noughts::rules
