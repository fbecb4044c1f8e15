// What the analysis board asks. Its requests hold a `variant` and `moves`, and no game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/device/fields.hpp"
#include "common/games/position.hpp"
#include "proto/games/game.hpp"

namespace noughts::device {

/// Where a line of moves leads.
struct Reached {
    static constexpr std::string_view kAbout = "The position after the moves, or before the first illegal one.";
    proto::Position position;
    std::optional<proto::GameResult> result;
    std::optional<std::string> illegal;  ///< Why the next move is not allowed.

    static void fields(auto& self, auto& field) {
        field("position", self.position);
        field("result", self.result);
        field("illegal", self.illegal);
    }
};

/// The positions of a line on which the computer gives no help.
struct Withheld {
    static constexpr std::string_view kAbout = "The plies at which advice would help in a running game.";
    std::vector<int> plies;

    static void fields(auto& self, auto& field) { field("plies", self.plies); }
};

/// Legal moves of a game for two, and the position after them.
struct Studied {
    rules::Variant variant;
    std::vector<Cell> moves;
    rules::Position position;
};

/// Reads the fields `variant` and `moves`, or those with a `prefix`.
[[nodiscard]] Checked<Studied> studiedIn(Fields& fields, const std::string& prefix = "");

/// Plays the moves for as long as they are legal.
[[nodiscard]] Checked<Reached> reach(Fields& fields);

/// Compares each position of the line with the game in `running_variant` and `running_moves`.
[[nodiscard]] Checked<Withheld> withheld(Fields& fields);

}  // namespace noughts::device
