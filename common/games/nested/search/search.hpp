// Choosing a move in a 9x9 game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/ai/finding.hpp"
#include "common/games/nested/search/tree.hpp"

namespace noughts::ai::nested {

/// Monte Carlo tree search that proves results where it can, and keeps its tree from one move to the next.
class Search {
public:
    /// The seed drives the playouts.
    Search(std::uint64_t seed, std::size_t maxBytes) : tree_(maxBytes), random_(seed) {}

    /// The best move that is not `barred`. Each playout is one node of the budget.
    [[nodiscard]] Finding run(const rules::Nested& position, Meter& meter, Barred barred);

    /// Makes the next search start from nothing.
    void forget() { tree_.forget(); }

private:
    void bar(Cell move);
    void explore(Board board);
    [[nodiscard]] Node& mostUrgent(const Node& node);
    [[nodiscard]] Finding conclude();

    Tree tree_;
    Random random_;
};

}  // namespace noughts::ai::nested
