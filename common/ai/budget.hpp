// How long a search may go on.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>

namespace noughts::ai {

/// A search ends at the first of these limits, or once it knows the answer. However small the budget, it gives a move.
struct Budget {
    /// Positions to look at. With this limit alone, a seed makes a search repeatable.
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();

    /// Asked several times a millisecond, if set. The caller's deadline and its cancelling both go here.
    std::function<bool()> shouldStop;
};

}  // namespace noughts::ai
