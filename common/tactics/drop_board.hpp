// Drop for the search of proofs. It leaves out no move that could matter, so its answers are exact.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "common/games/grid/search/drop/board.hpp"
#include "common/tactics/move_list.hpp"

namespace noughts::tactics {

/// A ProofBoard, whose moves are the numbers of their bits.
class DropBoard {
public:
    using Moves = MoveList<ai::drop::kShape.cols>;
    static constexpr std::uint64_t kNodes = 1;

    explicit DropBoard(const ai::drop::Board& board) : board_(board) {}

    [[nodiscard]] std::uint64_t key() const { return board_.key(); }
    [[nodiscard]] DropBoard after(unsigned move) const { return DropBoard(board_.after(ai::drop::Cells{1} << move)); }
    [[nodiscard]] bool winsAtOnce() const { return (board_.threats(board_.turn()) & board_.playable()) != 0; }
    [[nodiscard]] Moves attacks(int moves) const { return moves > 1 ? safeMoves() : Moves(); }

    [[nodiscard]] std::optional<Moves> defences(int moves) const {
        if (moves == 0 || board_.emptyCells() == 0 || winsAtOnce()) return std::nullopt;
        return safeMoves();
    }

private:
    /// Those that make the most threats come first, and then those nearest the middle.
    [[nodiscard]] Moves safeMoves() const {
        Moves list;
        for (ai::drop::Cells cells = board_.safeMoves(); cells != 0; cells &= cells - 1) {
            const int move = std::countr_zero(cells);
            const int threats = std::popcount(after(move).board_.threats(board_.turn()));
            list.add(move, (4 * threats) + 3 - std::abs((move / ai::drop::kColumnBits) - 3));
        }
        return list;
    }

    ai::drop::Board board_;
};

}  // namespace noughts::tactics
