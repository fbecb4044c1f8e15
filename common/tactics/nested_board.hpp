// Super and Ultimate for the search of proofs. It leaves out no move that could matter, so its answers are exact.
#pragma once

#include <cstdint>
#include <optional>

#include "common/games/nested/search/board.hpp"
#include "common/tactics/move_list.hpp"

namespace noughts::tactics {

/// A ProofBoard, whose moves are numbered 16 * small board + square.
class NestedBoard {
public:
    using Moves = MoveList<81>;
    static constexpr std::uint64_t kNodes = 1;

    explicit NestedBoard(const rules::Nested& position);

    [[nodiscard]] std::uint64_t key() const;
    [[nodiscard]] NestedBoard after(unsigned move) const;
    [[nodiscard]] bool winsAtOnce() const { return board_.winsAtOnce(); }
    [[nodiscard]] Moves attacks(int moves) const;
    [[nodiscard]] std::optional<Moves> defences(int moves) const;

private:
    /// Whether three small boards in a row could still count for the side.
    [[nodiscard]] bool hasRoomForALine(Side side) const;

    /// Whether the next move but one could fill a small board, and so lose a game of Super for its own player.
    [[nodiscard]] bool mayForceADrawnBoard() const;

    ai::nested::Board board_;
};

}  // namespace noughts::tactics
