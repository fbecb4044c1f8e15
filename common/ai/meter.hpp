// Spending a budget.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/ai/budget.hpp"

namespace noughts::ai {

/// Counts the nodes of one search against its budget, which must outlive it.
class Meter {
public:
    /// Nothing is spent yet.
    explicit Meter(const Budget& budget) : budget_(budget), limit_(budget.nodes) {}

    /// Pays for one node, or says that the search must end.
    [[nodiscard]] bool spend() {
        if (nodes_ >= limit_) ended_ = true;
        if (ended_ || (nodes_ % kNodesBetweenAsking == 0 && ask())) return false;
        ++nodes_;
        return true;
    }

    /// Asks the caller whether the search must end, during work that is not counted in nodes.
    [[nodiscard]] bool ask() {
        ended_ = ended_ || (budget_.shouldStop && budget_.shouldStop());
        return ended_;
    }

    /// Allows only the few more nodes that give a fair score, when there is nothing to choose.
    void hurry() { limit_ = std::min(limit_, nodes_ + kNodesInAHurry); }

    /// Whether a node has been refused, or the caller has said stop.
    [[nodiscard]] bool ended() const { return ended_; }

    /// The nodes paid for.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    static constexpr std::uint64_t kNodesBetweenAsking = 16;
    static constexpr std::uint64_t kNodesInAHurry = 200;

    const Budget& budget_;
    std::uint64_t limit_;
    std::uint64_t nodes_ = 0;
    bool ended_ = false;
};

}  // namespace noughts::ai
