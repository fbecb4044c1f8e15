// Drawing a board in text.
#pragma once

#include <string>

#include "proto/games/game.hpp"
#include "proto/games/variants.hpp"

namespace noughts::cli {

/// The lines of a game's board. Colour only repeats what the characters show: the last turn is [X], a winning line
/// (X), and on the 9x9 games a cell that may be played is * and a closed small board wears one large mark. The
/// puzzle has a legend beside it.
[[nodiscard]] std::string drawBoard(const proto::Game& game, const proto::BoardShape& shape, bool colour);

}  // namespace noughts::cli
