// Choosing a move on a grid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/ai/finding.hpp"
#include "common/ai/meter.hpp"
#include "common/ai/random.hpp"
#include "common/ai/table.hpp"
#include "common/games/grid/search/board.hpp"

namespace noughts::ai::grid {

/// Searches one ply deeper each time round, and keeps its table from one position to the next.
class Search {
public:
    /// The seed chooses among equally good moves.
    Search(rules::GridShape shape, std::uint64_t seed, std::size_t maxBytes)
        : board_(shape), table_(maxBytes), random_(seed) {}

    /// The best move that is not `barred`.
    [[nodiscard]] Finding run(const rules::Grid& grid, Meter& meter, Barred barred);

private:
    [[nodiscard]] Finding choose(Meter& meter, Barred barred);
    [[nodiscard]] std::optional<int> expectedCell() const;
    [[nodiscard]] std::vector<int> candidates(Barred barred, unsigned salt);
    [[nodiscard]] Finding deepen(std::vector<int> moves, Meter& meter, unsigned salt);

    Board board_;
    Table table_;
    Random random_;
};

}  // namespace noughts::ai::grid
