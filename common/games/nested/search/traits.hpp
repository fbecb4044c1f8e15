// What can be seen of a 9x9 move at a glance.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/games/nested/search/board.hpp"

namespace noughts::ai::nested {

/// Something that a move does to a small board. "There" is the board that it sends the opponent to.
enum class Deed : std::uint8_t {
    PlaysIn,         ///< Any move.
    Takes,           ///< Makes its board count for the mover.
    Threatens,       ///< Makes its board takeable.
    Blocks,          ///< Makes its board no longer takeable by the opponent.
    Dawdles,         ///< Leaves a takeable board untaken.
    Opens,           ///< For each empty line of its board that it enters.
    Spoils,          ///< For each line of its board that it shuts with one opposing mark in it.
    Sends,           ///< Confines the opponent to one board.
    GivesAway,       ///< The opponent can take the board there, or the best one after a free move.
    LetsBlock,       ///< The mover could have taken the board there.
    LetsThreaten,    ///< The opponent can make the board there takeable.
    LeavesWaysOut,   ///< For each square there that gives the mover neither a board nor a free move.
    LeavesNoWayOut,  ///< There is no such square.
    Corners,         ///< The share of the squares there that would let the mover win the game.
    FreesOpponent,   ///< Sends the opponent to a closed board. Counted for the move's own board.
};

/// How many kinds of Deed there are.
inline constexpr std::size_t kDeeds = static_cast<std::size_t>(Deed::FreesOpponent) + 1;

/// How much a small board matters: a constant 1, its worth to the mover, and its worth to the opponent.
using Stake = std::array<float, 3>;

/// For each deed, how often a move does it, times the stake of the board concerned.
using Traits = std::array<Stake, kDeeds>;

/// What the moves of one position have in common.
class Outlook {
public:
    /// The board must outlive it.
    explicit Outlook(const Board& board);

    /// The traits of a move that leads to the unfinished position `after`.
    [[nodiscard]] Traits traitsOf(Move move, const Board& after) const;

private:
    void addSending(Traits& traits, Move move, const Board& after) const;

    const Board& board_;
    std::array<Stake, 9> stakes_{};
};

}  // namespace noughts::ai::nested
