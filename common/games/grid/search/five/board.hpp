// A position of five in a row, with the patterns of every empty cell kept up to date.
#pragma once

#include <array>
#include <cstdint>

#include "common/games/grid/rules.hpp"
#include "common/games/grid/search/five/evaluator.hpp"

namespace noughts::ai::five {

/// A position that nobody has won, which is changed in place. A mark changes only the cells in line with it.
class Board {
    struct Spot {
        BySide<Star> star;
        BySide<StarKind> kind;
    };

    /// All that is known of one side's stars together.
    struct Summary {
        /// The sum of their features, less that sum on the empty board.
        Features features;
        CellSet threats;
        std::array<std::int16_t, kThreats> counts{};
        int latest = kNoCell;
    };

    /// What taking a mark back restores by copying.
    struct State {
        BySide<Summary> sides;
        CellSet near;
        std::uint64_t key = 0;
    };

public:
    /// A mark that stays on the board for as long as this object lives.
    class Trial {
    public:
        /// Marks an empty cell for the side to move.
        Trial(Board& board, int cell);
        ~Trial();
        Trial(const Trial&) = delete;
        Trial& operator=(const Trial&) = delete;

    private:
        /// A cell and the bytes of its Spot, which unlike a Spot cost nothing to construct.
        struct Saved {
            int cell;
            std::array<std::uint16_t, 4> spot;
        };

        Board& board_;
        State before_;
        int cell_;
        int saved_ = 0;
        std::array<Saved, std::size_t{2} * kReach * kDirections> spots_;
    };

    /// Becomes `grid`. The evaluator must outlive the board.
    Board(const rules::Grid& grid, const Evaluator& evaluator);

    /// Marks an empty cell for the side to move, for good.
    void place(int cell);

    /// Who moves next.
    [[nodiscard]] Side turn() const { return turn_; }
    /// A hash of the marks.
    [[nodiscard]] std::uint64_t key() const { return state_.key; }
    /// How many cells have no mark.
    [[nodiscard]] int emptyCells() const { return emptyCells_; }
    /// The cells that have no mark.
    [[nodiscard]] const CellSet& empty() const { return empty_; }
    /// The empty cells that are close to a mark or in the middle.
    [[nodiscard]] CellSet near() const { return state_.near & empty_; }
    /// The cells that can be in a line of five with this one.
    [[nodiscard]] const CellSet& inLineWith(int cell) const { return tables_.inLine[cell]; }
    /// The offset of each cell from this one, which may be kNoCell.
    [[nodiscard]] const std::array<std::uint8_t, kCells>& offsetsFrom(int cell) const { return tables_.offsets[cell]; }
    /// A side's latest mark, or kNoCell if that was already in the grid.
    [[nodiscard]] int latest(Side side) const { return state_.sides[side].latest; }
    /// How many empty cells are in a line that either side can still complete.
    [[nodiscard]] int liveCells() const;

    /// A side's patterns on an empty cell.
    [[nodiscard]] Star star(Side side, int cell) const { return spots_[cell].star[side]; }
    /// The kind of that star.
    [[nodiscard]] StarKind kind(Side side, int cell) const { return spots_[cell].kind[side]; }
    /// What a side would threaten with a mark on an empty cell.
    [[nodiscard]] Threat threat(Side side, int cell) const { return tables_.threatOf[kind(side, cell)]; }
    /// On how many cells a side could make this threat, which is not Threat::None.
    [[nodiscard]] int count(Side side, Threat threat) const {
        return state_.sides[side].counts[static_cast<int>(threat)];
    }
    /// The cells on which a side could make a threat from `least` to `most`.
    [[nodiscard]] CellSet cellsWith(Side side, Threat least, Threat most) const;
    /// The cells on which a side could make this threat.
    [[nodiscard]] CellSet cellsWith(Side side, Threat threat) const { return cellsWith(side, threat, threat); }
    /// The empty cells that would give a side five in one direction, together with a mark on `cell`.
    [[nodiscard]] CellSet completions(Side side, int cell, int direction) const;
    /// The empty cells within reach in one direction, on which a side has at least this pattern in that direction.
    [[nodiscard]] CellSet neighboursWith(Side side, int cell, int direction, Pattern least) const;

    /// The weights that it is judged with.
    [[nodiscard]] const Evaluator& evaluator() const { return evaluator_; }
    /// The log-odds that the side to move wins.
    [[nodiscard]] int estimate() const {
        return evaluator_.estimate(state_.sides[turn_].features, state_.sides[other(turn_)].features);
    }

private:
    /// A whole row, column or diagonal, and a cell's place in it.
    struct Along {
        int line;
        int place;
    };

    [[nodiscard]] static Along along(int cell, int direction);
    [[nodiscard]] unsigned windowAt(int cell, int direction) const;
    void clear(int rows, int cols);
    template <class Save>
    void mark(Side side, int cell, Save save);
    void toggle(Side side, int cell);
    void recount(Side side, int cell, Threat from, Threat to);

    const PatternTables& tables_ = PatternTables::get();
    const Evaluator& evaluator_;
    State state_;
    std::array<Spot, kCells> spots_{};
    /// Two bits for each cell, as in PatternTables::ofNeighbours. Each line starts with four cells off the board.
    std::array<std::uint64_t, std::size_t{6} * kSide> lines_{};
    CellSet empty_;
    int emptyCells_ = 0;
    Side turn_ = Side::X;
};

}  // namespace noughts::ai::five
