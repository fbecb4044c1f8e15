// Looking a fixed number of plies ahead on a grid.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "common/ai/meter.hpp"
#include "common/ai/table.hpp"
#include "common/games/grid/search/moves.hpp"

namespace noughts::ai::grid {

/// Principal-variation search of the hottest moves, which follows threats beyond its depth. Values are the mover's.
class AlphaBeta {
public:
    /// The value of the best move.
    struct Verdict {
        int value = 0;
        /// Whether the value rests on no guess.
        bool solved = false;
    };

    /// Works on `board`, and leaves it as it was. `salt` decides between cells of equal heat.
    AlphaBeta(Board& board, Table& table, Meter& meter, unsigned salt)
        : board_(board), table_(table), meter_(meter), salt_(salt) {}

    /// Brings the best of `moves` to the front. If the budget ends first, that is the best so far, with no verdict.
    std::optional<Verdict> chooseAmong(std::span<int> moves, int depth);

    /// From now on tries every defence where the likeliest lose, to prove the loss. False if it did so already.
    bool beThorough() { return !std::exchange(thorough_, true); }

private:
    struct Window {
        int alpha;
        int beta;
    };

    int search(int depth, Window window);
    int searchMoves(Moves& moves, int depth, Window window, int best);
    int tryMove(int cell, int tried, int depth, Window window);
    int valueAfter(int cell, int depth, Window window);
    [[nodiscard]] std::optional<int> plainValue() const;
    [[nodiscard]] bool settles(const Entry& entry, int depth, Window window) const;
    bool skipsTheRest(int tried, int width, int depth, int& best);

    Board& board_;
    Table& table_;
    Meter& meter_;
    unsigned salt_;
    bool thorough_ = false;
    /// Goes up with each estimate and each move left out. A search that leaves it alone has solved its position.
    std::uint64_t guesses_ = 0;
};

}  // namespace noughts::ai::grid
