// Wins by force, and the defences against them. Nothing here guesses.
#pragma once

#include <optional>

#include "common/ai/meter.hpp"
#include "common/games/grid/search/five/board.hpp"

namespace noughts::ai::five {

/// The first move of a proved win, and about how many plies it takes.
struct Win {
    int cell = kNoCell;
    int plies = 0;
};

/// A win for the side to move that the patterns show without a search, and that starts on no `barred` cell.
[[nodiscard]] std::optional<Win> plainWin(const Board& board, const CellSet& barred = {});

/// A win by a series of fours (a VCF), if a short search finds one. Each four costs a node.
[[nodiscard]] std::optional<Win> winByFours(Board& board, Meter& meter, const CellSet& barred = {});

/// The most urgent move that the side that is not to move has ready. A five counts as a fork.
[[nodiscard]] Danger dangerOn(const Board& board);

/// If the other side is about to win by force, a set outside which every move loses.
[[nodiscard]] std::optional<CellSet> defences(const Board& board);

}  // namespace noughts::ai::five
