#include "common/games/missile/search/solver.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace noughts::ai::missile {

namespace {

using rules::Layout;
using rules::Piece;
using Cells = std::uint64_t;

constexpr int kSide = Layout::kSide;
constexpr int kCells = Layout::kCells;

/// A threat is the cell of the missile, or kLaunchers plus the cell of the launcher, or kCalm.
constexpr int kLaunchers = kCells;
constexpr int kCalm = kLaunchers + kSide;
constexpr int kThreats = kCalm + 1;

/// The cell of a cylinder that was hit. It is off the board.
constexpr int kGone = kCells;

/// The cylinder keeps to one colour, so two neighbouring cells share a slot.
constexpr int kCylinderSlots = (kGone / 2) + 1;

constexpr Cells kBoard = (Cells{1} << kCells) - 1;
constexpr Cells kLeftEdge = kBoard / ((Cells{1} << kSide) - 1);
constexpr Cells kRightEdge = kLeftEdge << (kSide - 1);

constexpr Cells bit(int cell) {
    return Cells{1} << cell;
}

/// Where a pair's run of threats starts in a set of positions.
constexpr std::size_t rowOf(int sphere, int cylinder) {
    return static_cast<std::size_t>((sphere * kCylinderSlots) + (cylinder / 2)) * kThreats;
}

constexpr Cells besides(Cells cells) {
    return (cells << kSide) | (cells >> kSide) | ((cells & ~kRightEdge) << 1) | ((cells & ~kLeftEdge) >> 1);
}

void forEachStep(Piece piece, int from, auto use) {
    const Cell cell = Layout::cellAt(from);
    for (const Cell step : rules::stepsOf(piece)) {
        const Cell to{cell.row + step.row, cell.col + step.col};
        if (Layout::contains(to)) use(Layout::indexOf(to));
    }
}

/// For each sphere and missile, the missile's next cell.
const auto& courses() {
    static const auto kCourses = [] {
        std::array<std::array<std::uint8_t, kCells>, kCells> table{};
        for (int sphere = 0; sphere < kCells; ++sphere) {
            for (int from = 0; from < kCells; ++from) {
                table[sphere][from] = Layout::indexOf(rules::nearer(Layout::cellAt(from), Layout::cellAt(sphere)));
            }
        }
        return table;
    }();
    return kCourses;
}

/// The rest of a turn for one place of the sphere and the cylinder. Each function gives the cube's cells that win.
struct Turn {
    int sphere;
    int cylinder;
    const Cells* won;  ///< By threat.
    Cells wonWithoutCylinder;
    const std::array<std::uint8_t, kCells>* course;

    /// The missile is on this cell, where a piece may stand. `unhindered` wins if none does.
    [[nodiscard]] Cells meeting(int cell, Cells unhindered) const {
        if (cell == sphere) return 0;
        if (cell == cylinder) return wonWithoutCylinder;
        return (won[kCalm] & bit(cell)) | (unhindered & ~bit(cell));
    }

    [[nodiscard]] Cells flyingFrom(int cell) const {
        const int first = (*course)[cell];
        const int second = (*course)[first];
        return meeting(first, meeting(second, won[second]));
    }

    [[nodiscard]] Cells anyLauncher() const {
        Cells cells = kBoard;
        for (int cell = 0; cell < kSide; ++cell) {
            if (cell != cylinder) cells &= won[kLaunchers + cell] | bit(cell);
        }
        return cells;
    }
};

}  // namespace

Solver::Solver(const Layout& layout)
    : floor_(kBoard & ~layout.holes), cylinders_{kGone}, wonWithin_{Positions(rowOf(kCells, 0))} {
    const int colour = (kSide - 1 + layout.columns[static_cast<std::size_t>(Piece::Cylinder)]) % 2;
    for (int index = 0; index < kCells; ++index) {
        const Cell cell = Layout::cellAt(index);
        if ((cell.row + cell.col) % 2 == colour && !layout.isHole(cell)) cylinders_.push_back(index);
    }
}

void Solver::forEachPair(auto use) const {
    for (int sphere = 0; sphere < kCells; ++sphere) {
        if ((floor_ & bit(sphere)) == 0) continue;
        for (const int cylinder : cylinders_) {
            if (cylinder != sphere) use(sphere, cylinder, floor_ & ~bit(sphere) & ~bit(cylinder));
        }
    }
}

Solver::Positions Solver::afterMoving(const Positions& won) const {
    Positions moved(won.size());
    forEachPair([&](int sphere, int cylinder, Cells free) {
        const Turn turn{sphere, cylinder, &won[rowOf(sphere, cylinder)], won[rowOf(sphere, kGone) + kCalm],
                        &courses()[sphere]};
        Cells* row = &moved[rowOf(sphere, cylinder)];
        const bool reached = sphere < kSide;
        row[kCalm] = reached ? free : free & turn.anyLauncher();
        for (int cell = 0; cell < kCells; ++cell) {
            if (cell == sphere) continue;
            const Cells flown = reached ? free : turn.flyingFrom(cell);
            row[cell] = free & (reached ? flown : turn.meeting(cell, flown));
            if (cell < kSide && cell != cylinder) row[kLaunchers + cell] = free & flown & ~bit(cell);
        }
    });
    return moved;
}

Solver::Positions Solver::beforeMoving(const Positions& moved) const {
    Positions won(moved.size());
    forEachPair([&](int sphere, int cylinder, Cells free) {
        if (sphere < kSide) return;
        std::array<Cells, kThreats> row{};
        const auto add = [&](std::size_t start, auto change) {
            const Cells* source = &moved[start];
            std::transform(row.begin(), row.end(), source, row.begin(),
                           [&](Cells had, Cells more) { return had | change(more); });
        };
        add(rowOf(sphere, cylinder), besides);
        forEachStep(Piece::Sphere, sphere, [&](int to) { add(rowOf(to, cylinder), std::identity{}); });
        if (cylinder != kGone) {
            forEachStep(Piece::Cylinder, cylinder, [&](int to) { add(rowOf(sphere, to), std::identity{}); });
        }
        std::ranges::transform(row, &won[rowOf(sphere, cylinder)], [&](Cells cells) { return cells & free; });
    });
    return won;
}

std::optional<int> Solver::movesToWin(const rules::Missile& position) {
    if (const auto outcome = position.outcome()) return outcome->winner == Side::X ? std::optional(0) : std::nullopt;
    const auto indexOf = [&](Piece piece) {
        return Layout::indexOf(position.cellOf(piece).value_or(Layout::cellAt(kGone)));
    };
    int threat = kCalm;
    if (const auto launcher = position.launcher()) threat = kLaunchers + launcher->col;
    if (const auto missile = position.missile()) threat = Layout::indexOf(*missile);
    const std::size_t entry = rowOf(indexOf(Piece::Sphere), indexOf(Piece::Cylinder)) + threat;

    for (int moves = 1;; ++moves) {
        if (moves == std::ssize(wonWithin_)) {
            if (complete_) return std::nullopt;
            Positions next = beforeMoving(afterMoving(wonWithin_.back()));
            complete_ = next == wonWithin_.back();
            wonWithin_.push_back(std::move(next));
        }
        if ((wonWithin_[moves][entry] & bit(indexOf(Piece::Cube))) != 0) return moves;
    }
}

Advice Solver::advise(const rules::Missile& position) {
    if (const auto moves = movesToWin(position)) {
        // Only the positions that are already worked out are asked after, as these are nearer to the win.
        const bool wasComplete = std::exchange(complete_, true);
        const auto legal = position.legalMoves();
        const Move best = *std::ranges::find_if(legal, [&](const Move& move) {
            return std::ranges::all_of(position.continuations(move), [&](const rules::Missile& next) {
                return movesToWin(next).value_or(*moves) < *moves;
            });
        });
        complete_ = wasComplete;
        return {best, moves};
    }
    const auto prospects = [&](const Move& move) {
        const auto all = position.continuations(move);
        double sum = 0;
        for (const rules::Missile& next : all) sum += movesToWin(next) ? 1 : next.outcome() ? -1 : 0;
        return sum / static_cast<double>(all.size());
    };
    return {std::ranges::max(position.legalMoves(), {}, prospects), std::nullopt};
}

}  // namespace noughts::ai::missile
