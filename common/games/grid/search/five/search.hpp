// Choosing a move in five in a row.
#pragma once

#include <cstddef>
#include <cstdint>

#include "common/ai/finding.hpp"
#include "common/ai/meter.hpp"
#include "common/ai/random.hpp"
#include "common/ai/table.hpp"
#include "common/games/grid/search/search.hpp"

namespace noughts::ai::five {

/// With no more cells than this left in open lines, the general search takes over, because it can prove a draw.
inline constexpr int kLiveCellsOfAnEnding = 20;

/// Searches with fitted weights, and keeps its table from one position to the next.
class Search {
public:
    /// Whether this search is the better one for a grid.
    [[nodiscard]] static bool suits(rules::GridShape shape);

    /// The seed chooses among moves that are about equally good.
    Search(rules::GridShape shape, std::uint64_t seed, std::size_t maxBytes);

    /// The best move that is not `barred`.
    [[nodiscard]] Finding run(const rules::Grid& position, Meter& meter, Barred barred);

private:
    grid::Search ending_;
    Table table_;
    Random random_;
};

}  // namespace noughts::ai::five
