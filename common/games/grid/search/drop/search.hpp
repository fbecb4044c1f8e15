// Choosing a move on the grid with gravity.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/ai/finding.hpp"
#include "common/ai/meter.hpp"
#include "common/ai/table.hpp"
#include "common/games/grid/rules.hpp"

namespace noughts::ai::drop {

/// An alpha-beta search of every move that does not lose at once. It goes one ply deeper each time round, and keeps
/// its table from one position to the next.
class Search {
public:
    /// The seed chooses among moves that are about equally good.
    Search(rules::GridShape shape, std::uint64_t seed, std::size_t maxBytes);

    /// The best move that is not `barred`.
    [[nodiscard]] Finding run(const rules::Grid& position, Meter& meter, Barred barred);

private:
    [[nodiscard]] Finding choose(const rules::Grid& position, Meter& meter, Barred barred);
    Table table_;
    std::uint64_t salt_;
};

}  // namespace noughts::ai::drop
