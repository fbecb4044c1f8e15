// Choosing a move in a 9x9 game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/ai/finding.hpp"
#include "common/ai/random.hpp"
#include "common/games/nested/search/alpha_beta.hpp"

namespace noughts::ai::nested {

/// Searches deeper and deeper, and keeps its table from one move to the next.
class Search {
public:
    /// The network must outlive this. The seed varies the choice among moves that are about equal.
    Search(const Network& network, std::uint64_t seed, std::size_t maxBytes)
        : network_(&network), table_(maxBytes), salt_(Random(seed).bits()) {}

    /// The best move that is not `barred`. A node of the budget is a position whose moves are all judged.
    [[nodiscard]] Finding run(const rules::Nested& position, Meter& meter, Barred barred);

private:
    [[nodiscard]] Value deepen(std::span<Child> moves, Meter& meter);
    [[nodiscard]] std::vector<Cell> continuationAfter(Move move);

    const Network* network_;
    Table table_;
    std::uint64_t salt_;
    std::vector<Node> path_;
};

}  // namespace noughts::ai::nested
