#include "server/core/tournaments/pairing/matching.hpp"

#include <numeric>
#include <utility>

namespace noughts::core {

namespace {

/// The first of all the others, from the nearest outwards, for which `found` is true.
int nearestTo(int member, int size, const auto& found) {
    for (int distance = 1; distance < size; ++distance) {
        for (const int each : {member + distance, member - distance}) {
            if (each >= 0 && each < size && found(each)) return each;
        }
    }
    return Matching::kNobody;
}

}  // namespace

Matching::Matching(int size, MayMeet mayMeet) : size_(size), mayMeet_(std::move(mayMeet)), partner_(size, kNobody) {}

void Matching::pair(int one, int another) {
    partner_[one] = another;
    partner_[another] = one;
}

bool Matching::include(int member) {
    if (!isFree(member)) return true;
    parent_.assign(size_, kNobody);
    outer_.assign(size_, false);
    base_.resize(size_);
    std::iota(base_.begin(), base_.end(), 0);
    reached_.clear();
    reach(member);

    // All who have been reached look for a free partner before the tree grows. Where most may meet, that ends it.
    std::size_t looked = 0;
    std::size_t grown = 0;
    while (grown < reached_.size()) {
        for (; looked < reached_.size(); ++looked) {
            const int end = freeNeighbour(reached_[looked], member);
            if (end == kNobody) continue;
            parent_[end] = reached_[looked];
            flipPathTo(end);
            return true;
        }
        const int from = reached_[grown++];
        nearestTo(from, size_, [&](int to) {
            follow(from, to);
            return false;
        });
    }
    return false;
}

int Matching::freeNeighbour(int member, int root) const {
    return nearestTo(member, size_, [&](int each) { return each != root && isFree(each) && mayMeet_(member, each); });
}

void Matching::follow(int from, int to) {
    if (base_[from] == base_[to] || partner_[from] == to || !mayMeet_(from, to)) return;
    if (outer_[to]) {
        contract(from, to);
    } else if (parent_[to] == kNobody) {
        parent_[to] = from;
        reach(partner_[to]);
    }
}

int Matching::commonBase(int one, int another) const {
    std::vector<bool> above(size_);
    for (one = base_[one]; !isFree(one); one = base_[parent_[partner_[one]]]) above[one] = true;
    above[one] = true;
    another = base_[another];
    while (!above[another]) another = base_[parent_[partner_[another]]];
    return another;
}

void Matching::markPath(int member, int base, int child, std::vector<bool>& inBlossom) {
    while (base_[member] != base) {
        inBlossom[base_[member]] = true;
        inBlossom[base_[partner_[member]]] = true;
        parent_[member] = child;
        child = partner_[member];
        member = parent_[child];
    }
}

/// An odd cycle can be passed either way round, so all of its members become outer, under one base.
void Matching::contract(int one, int another) {
    const int base = commonBase(one, another);
    std::vector<bool> inBlossom(size_);
    markPath(one, base, another, inBlossom);
    markPath(another, base, one, inBlossom);
    for (int member = 0; member < size_; ++member) {
        if (!inBlossom[base_[member]]) continue;
        base_[member] = base;
        reach(member);
    }
}

void Matching::reach(int member) {
    if (outer_[member]) return;
    outer_[member] = true;
    reached_.push_back(member);
}

void Matching::flipPathTo(int end) {
    while (end != kNobody) {
        const int left = partner_[parent_[end]];
        pair(end, parent_[end]);
        end = left;
    }
}

}  // namespace noughts::core
