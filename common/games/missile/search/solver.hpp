// Solves the missile puzzle exactly, against the worst launchers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/games/missile/rules.hpp"

namespace noughts::ai::missile {

/// The best move, and if that wins for sure, in how many moves, itself included.
struct Advice {
    Move move;
    std::optional<int> winsIn;
};

/// Works backwards from the win, one move at a time and only as far as its questions need. It answers for the
/// positions of one layout.
class Solver {
public:
    explicit Solver(const rules::Layout& layout);

    /// The fewest moves that win wherever the launchers appear; nothing if no number does.
    [[nodiscard]] std::optional<int> movesToWin(const rules::Missile& position);

    /// The first move of a quickest sure win in an unfinished position; else the one most likely to last a turn.
    [[nodiscard]] Advice advise(const rules::Missile& position);

private:
    /// A set of positions. For each threat, sphere and cylinder, it has a bit for each cell of the cube.
    using Positions = std::vector<std::uint64_t>;

    /// The positions just after a move, from which the rest of the turn leads into `won` or is itself the win.
    [[nodiscard]] Positions afterMoving(const Positions& won) const;

    /// The positions with a move into `moved`.
    [[nodiscard]] Positions beforeMoving(const Positions& moved) const;

    /// Calls `use(sphere, cylinder, cells)` for each way to place these two, with the cells that they leave the cube.
    void forEachPair(auto use) const;

    std::uint64_t floor_;
    std::vector<int> cylinders_;        ///< The cells that the cylinder can reach by their colour, and "gone".
    std::vector<Positions> wonWithin_;  ///< By the number of moves.
    bool complete_ = false;
};

}  // namespace noughts::ai::missile
