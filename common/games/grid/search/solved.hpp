// Perfect play on the 3x3 board.
#pragma once

#include <cstdint>
#include <optional>

#include "common/ai/finding.hpp"
#include "common/ai/random.hpp"
#include "common/games/grid/rules.hpp"

namespace noughts::ai::grid {

/// Looks every move up in the solved game, so it needs no budget.
class SolvedSearch {
public:
    /// The seed chooses among equally good moves.
    explicit SolvedSearch(std::uint64_t seed) : random_(seed) {}

    /// The quickest win, or else a draw, or else the slowest loss, among the moves that are not `barred`.
    [[nodiscard]] Finding run(const rules::Grid& grid, Barred barred);

private:
    Random random_;
};

}  // namespace noughts::ai::grid
