#include "common/match/fair_play.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "common/invariant.hpp"

namespace noughts::match {

namespace {

/// The turns before and after a running game's position that count as that position.
constexpr int kTurnsBefore = 2;
constexpr int kTurnsAfter = 4;

/// A position with this many marks does not come up in another game by chance.
constexpr int kDistinctiveMarks = 8;

/// A disguised copy of a distinctive position differs in at most a quarter of its marks, and in at most this many.
constexpr int kMostDifferences = 4;

/// The marks of a position, in any order.
struct Pattern {
    int rows = 0;
    int cols = 0;
    std::vector<std::pair<Cell, Side>> marks;

    [[nodiscard]] int size() const { return static_cast<int>(marks.size()); }
};

/// The marks of a position, by cell.
class MarkedCells {
public:
    explicit MarkedCells(const Pattern& pattern) {
        for (const auto& [cell, side] : pattern.marks) cells_[cell.row][cell.col] = side;
    }

    /// How many marks of `pattern` are not here once it is moved by `shift`. Counting stops after `most`.
    [[nodiscard]] int missing(const Pattern& pattern, Cell shift, int most) const {
        int count = 0;
        for (const auto& [cell, side] : pattern.marks) {
            if (!holds({cell.row + shift.row, cell.col + shift.col}, side) && ++count > most) break;
        }
        return count;
    }

private:
    static constexpr int kSide = rules::GridShape::kMaxSide;

    [[nodiscard]] bool holds(Cell cell, Side side) const {
        return std::min(cell.row, cell.col) >= 0 && std::max(cell.row, cell.col) < kSide &&
               cells_[cell.row][cell.col] == side;
    }

    std::array<std::array<std::optional<Side>, kSide>, kSide> cells_{};
};

/// What a variant's board allows.
struct Geometry {
    int rows = 0;
    int cols = 0;
    int lineLength = 0;  ///< 0 in the 9x9 games, which play alike until a small board is drawn.
    bool gravity = false;

    /// Whether a pattern plays much the same anywhere on the board.
    [[nodiscard]] bool allowsShifts() const { return lineLength > 0 && !gravity; }
};

Geometry geometryOf(const rules::Variant& variant) {
    const Overloaded ofKind{
        [](const rules::GridShape& shape) { return Geometry{shape.rows, shape.cols, shape.lineLength, shape.gravity}; },
        [](rules::NestedScoring) { return Geometry{rules::Nested::rows(), rules::Nested::cols()}; },
        [](const rules::Puzzle&) -> Geometry { brokenInvariant("only games for two are compared"); }};
    return std::visit(ofKind, variant);
}

Pattern patternOf(const Line& line, const Geometry& board) {
    const rules::Turns turns = rules::turnsOf(line.variant);
    Pattern pattern{board.rows, board.cols, {}};
    for (const Cell move : line.moves) pattern.marks.emplace_back(move, turns.sideAt(pattern.size()));
    return pattern;
}

/// One of the eight rotations and reflections. The first two keep the bottom row at the bottom.
Pattern turned(Pattern pattern, unsigned symmetry) {
    for (auto& [cell, side] : pattern.marks) {
        if ((symmetry & 1U) != 0) cell.col = pattern.cols - 1 - cell.col;
        if ((symmetry & 2U) != 0) cell.row = pattern.rows - 1 - cell.row;
        if ((symmetry & 4U) != 0) std::swap(cell.row, cell.col);
    }
    if ((symmetry & 4U) != 0) std::swap(pattern.rows, pattern.cols);
    return pattern;
}

Pattern withSidesSwapped(Pattern pattern) {
    for (auto& [cell, side] : pattern.marks) side = other(side);
    return pattern;
}

/// Whether the studied position is the running one, or comes shortly before it, or follows from it.
bool liesOnTheWay(const Pattern& studied, const MarkedCells& cells, const Pattern& running, int pliesATurn) {
    if (studied.rows != running.rows || studied.cols != running.cols) return false;
    const int later = studied.size() - running.size();
    if (later < -kTurnsBefore * pliesATurn) return false;
    if (later > kTurnsAfter * pliesATurn && running.size() < kDistinctiveMarks) return false;
    const int unplayed = std::max(0, -later);
    return cells.missing(running, {}, unplayed) == unplayed;
}

/// Whether the studied position is a distinctive running one with a few marks changed, perhaps elsewhere on the board.
bool isDisguised(const Pattern& studied, const MarkedCells& cells, const Pattern& running, bool mayShift) {
    if (running.size() < kDistinctiveMarks) return false;
    const int allowed = std::min(running.size() / 4, kMostDifferences);
    const int later = studied.size() - running.size();
    if (std::max(later, -later) > allowed) return false;
    // The differences are the missing marks, and the added ones, of which there are `later` more.
    const int most = (allowed - later) / 2;
    const auto fits = [&](Cell shift) { return cells.missing(running, shift, most) <= most; };
    if (!mayShift) return fits({});
    // One of any `most + 1` marks must lie on a studied one.
    for (const auto& [from, side] : std::span(running.marks).first(most + 1)) {
        for (const auto& [to, itsSide] : studied.marks) {
            if (side == itsSide && fits({to.row - from.row, to.col - from.col})) return true;
        }
    }
    return false;
}

}  // namespace

bool helpsWith(const Line& studied, const Line& running) {
    const Geometry studiedBoard = geometryOf(studied.variant);
    const Geometry board = geometryOf(running.variant);
    const int pliesATurn = rules::turnsOf(running.variant).plies;
    if (studied.moves.empty() || running.moves.empty() || studiedBoard.lineLength != board.lineLength ||
        studiedBoard.gravity != board.gravity || rules::turnsOf(studied.variant).plies != pliesATurn) {
        return false;
    }
    const Pattern shown = patternOf(studied, studiedBoard);
    const MarkedCells cells(shown);
    const Pattern played = patternOf(running, board);
    for (unsigned symmetry = 0; symmetry < (board.gravity ? 2U : 8U); ++symmetry) {
        const Pattern image = turned(played, symmetry);
        if (liesOnTheWay(shown, cells, image, pliesATurn) || isDisguised(shown, cells, image, board.allowsShifts()) ||
            isDisguised(shown, cells, withSidesSwapped(image), board.allowsShifts())) {
            return true;
        }
    }
    return false;
}

}  // namespace noughts::match
