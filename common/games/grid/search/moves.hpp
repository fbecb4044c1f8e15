// The moves on a grid that are worth a look.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/ai/finding.hpp"
#include "common/games/grid/search/board.hpp"

namespace noughts::ai::grid {

/// A cell, not `barred`, of the line that the side to move completes soonest, if it can complete one in this turn.
[[nodiscard]] std::optional<int> winningCell(const Board& board, Barred barred = {});

/// With one mark a turn, a cell where the side to move would make two threats that no one mark stops.
[[nodiscard]] std::optional<int> forkingCell(const Board& board);

/// A cell that starts to block all the other side's threats in this turn, if a short search finds one.
[[nodiscard]] std::optional<int> parryingCell(Board& board);

/// A list of moves that hands out the hottest first.
class Moves {
public:
    /// Why moves were left out.
    enum class Need : std::uint8_t {
        None,       ///< They would change nothing.
        Block,      ///< They would leave a threat standing.
        StopAFork,  ///< They would neither stop a fork nor gain time with a threat.
    };

    /// An empty list. `salt` decides between cells of equal heat.
    Moves(const Board& board, unsigned salt) : board_(board), salt_(salt) {}  // NOLINT(*-member-init): see ranks_.

    /// Adds the answers to the other side's threat or fork, if it has one. No other move does better.
    Need addAnswers();

    /// Adds the moves that make a threat.
    void addThreats();

    /// Replaces the list with every empty cell of at least this heat.
    void addAll(int leastHeat);

    /// Makes a cell the first to be handed out, if it is in the list.
    void prefer(int cell);

    /// How many moves have not been handed out.
    [[nodiscard]] int size() const { return size_; }

    /// Removes the first move and returns it.
    int take();

private:
    [[nodiscard]] int rankOf(int cell) const;
    void addOnce(int cell);

    const Board& board_;
    unsigned salt_;
    int size_ = 0;
    /// Heat, tie-break and cell in one number each. Not cleared, as that would take longer than most nodes do.
    std::array<int, kMaxCells> ranks_;
};

}  // namespace noughts::ai::grid
