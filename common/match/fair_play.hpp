// Which positions the computer must not judge for someone who is playing against a person.
#pragma once

#include <span>

#include "common/games/catalogue.hpp"

namespace noughts::match {

/// The legal moves that lead to a position of a game for two.
struct Line {
    rules::Variant variant;
    std::span<const Cell> moves;
};

/// Whether advice on the `studied` position would help a player of the `running` game. It compares marks, so the order
/// of the moves does not matter, and it tries every rotation and reflection. The empty board never helps.
[[nodiscard]] bool helpsWith(const Line& studied, const Line& running);

}  // namespace noughts::match
