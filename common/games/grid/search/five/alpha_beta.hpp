// Looking ahead in five in a row.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/ai/meter.hpp"
#include "common/ai/random.hpp"
#include "common/ai/table.hpp"
#include "common/games/grid/search/five/moves.hpp"

namespace noughts::ai::five {

/// One principal-variation search with iterative deepening. Values are the mover's, as in grid/search/value.hpp.
///
/// A value of kWin or more, or of -kWin or less, is always a proof. Moves are left out only where the mover already has
/// something better than a loss, and the result is then no worse than -kLikelyWin.
class AlphaBeta {
public:
    /// A move and its value.
    struct Choice {
        int cell = kNoCell;
        int value = 0;
    };

    /// Works on `board`, and leaves it as it was. `random` decides between moves of about equal priority.
    AlphaBeta(Board& board, Table& table, Meter& meter, Random& random);

    /// The best move that is not `barred`, once it is proved or the budget has ended.
    [[nodiscard]] Choice choose(const CellSet& barred);

    /// The best move as far as it is known without looking ahead, other than with fours.
    [[nodiscard]] std::optional<int> expectedCell();

private:
    struct Window {
        int alpha;
        int beta;

        /// Whether the exact value is wanted, and not just a bound.
        [[nodiscard]] bool isOpen() const { return alpha + 1 < beta; }
    };

    [[nodiscard]] int firstGuess(const CellSet& barred) const;
    int searchRoot(int depth, int expected);
    int search(int depth, Window window);
    int searchDeeper(int depth, Window window);
    int searchMoves(int depth, Window window, int first);
    int tryMove(Moves::Next move, int tried, int depth, Window window);
    void remember(Choice best, int depth, Window window);
    void reward(int cell, int change);
    [[nodiscard]] int estimate() const;
    [[nodiscard]] int winIn(int plies) const;
    [[nodiscard]] bool atRoot() const { return board_.emptyCells() == emptyAtRoot_; }

    Board& board_;
    Table& table_;
    Meter& meter_;
    int emptyAtRoot_;
    /// What is barred at the root, and the best move there so far.
    CellSet barred_;
    Choice best_;
    /// Favours the cells that have been best elsewhere in this search.
    BySide<Bonuses> history_;
};

}  // namespace noughts::ai::five
