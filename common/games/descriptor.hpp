// The one description of a game.
#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <variant>

#include "common/games/grid/rules.hpp"
#include "common/games/missile/rules.hpp"
#include "common/games/nested/rules.hpp"
#include "common/time_control.hpp"

namespace noughts::rules {

/// One game: its kind of board, and its shape. Two spellings of a game give equal values. The default is classic.
using Variant = std::variant<GridShape, NestedScoring, Puzzle>;

/// The kinds of Variant in which two sides mark cells.
template <class Kind>
concept MarkingVariant = std::same_as<Kind, GridShape> || std::same_as<Kind, NestedScoring>;

/// All that the server and its clients know about a game, besides the rules of its kind of board.
struct Descriptor {
    std::string_view name;  ///< Sent and stored, so it must never change.
    std::string_view title;
    std::string_view rules;  ///< How to win, in a sentence or two that a child can read.
    Variant variant;
    int seats = 2;
    bool rated = false;
    std::optional<Fairness> fairness;
    std::optional<TimeControl> time;  ///< The time that suits it.
    /// The label of a button that joins the queue with `time`. Few games have one, so that players meet in one queue.
    std::optional<std::string_view> preset;
    bool isDefault = false;  ///< The game that clients offer first.
    bool hasLadder = false;  ///< Whether it has a ladder of computer opponents.
};

}  // namespace noughts::rules
