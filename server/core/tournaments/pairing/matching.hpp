// Pairs within a group in which not all may meet, by Edmonds' blossom algorithm.
#pragma once

#include <functional>
#include <vector>

namespace noughts::core {

/// Members are numbered from 0. Where there is a choice, those with close numbers are paired.
class Matching {
public:
    static constexpr int kNobody = -1;
    using MayMeet = std::function<bool(int, int)>;

    /// `mayMeet` must not depend on the order of the two.
    Matching(int size, MayMeet mayMeet);

    [[nodiscard]] int partnerOf(int member) const { return partner_[member]; }
    [[nodiscard]] bool isFree(int member) const { return partner_[member] == kNobody; }

    /// Both must be free.
    void pair(int one, int another);

    /// Finds a partner for a free member, and changes other pairs if it must. Nobody who has a partner is left
    /// without one. False if that cannot be done, and then no later call will make it possible. O(size²) at worst.
    bool include(int member);

private:
    [[nodiscard]] int freeNeighbour(int member, int root) const;
    void follow(int from, int to);
    [[nodiscard]] int commonBase(int one, int another) const;
    void markPath(int member, int base, int child, std::vector<bool>& inBlossom);
    void contract(int one, int another);
    void reach(int member);
    void flipPathTo(int end);

    int size_;
    MayMeet mayMeet_;
    std::vector<int> partner_;

    // The tree of one search. Its outer members are those at an even distance from the root.
    std::vector<int> parent_;
    std::vector<int> base_;
    std::vector<bool> outer_;
    std::vector<int> reached_;
};

}  // namespace noughts::core
