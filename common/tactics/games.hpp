// The games that have tactics.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace noughts::tactics {

/// Each has a board in this folder, and a file in assets/tactics/.
inline constexpr std::array<std::string_view, 4> kGames{"super", "ultimate", "gomoku", "drop"};

/// Whether the game of this name is one of them.
[[nodiscard]] inline bool hasTactics(std::string_view name) {
    return std::ranges::find(kGames, name) != kGames.end();
}

}  // namespace noughts::tactics
