#include "common/ai/table.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace noughts::ai {

namespace {

constexpr std::size_t kFirstSize = 1024;
constexpr int kGrowthPerEntry = 2;
constexpr int kLeastDepth = std::numeric_limits<decltype(Entry::depth)>::min();
constexpr std::size_t kBlockEntries = (std::size_t{1} << 20) / sizeof(Entry);

}  // namespace

Table::Table(std::size_t maxBytes) : capacity_(std::max<std::size_t>(1, maxBytes / sizeof(Entry))) {}

std::optional<Entry> Table::find(std::uint64_t key) const {
    if (size_ == 0) return std::nullopt;
    for (const std::size_t place : withNeighbour(placeOf(key))) {
        const Entry& entry = blocks_[place / kBlockEntries][place % kBlockEntries];
        if (entry.key == key && entry.bound != Bound::None) return entry;
    }
    return std::nullopt;
}

void Table::store(const Entry& entry) {
    while (size_ < std::min(capacity_, kFirstSize)) append();
    for (int added = 0; added < kGrowthPerEntry && size_ < capacity_; ++added) grow();
    const auto worthKeeping = [&](const Entry& old) {
        if (old.bound == Bound::None) return kLeastDepth - 1;
        return old.key == entry.key ? kLeastDepth - 2 : int{old.depth};
    };
    const auto [home, neighbour] = withNeighbour(placeOf(entry.key));
    at(worthKeeping(at(neighbour)) < worthKeeping(at(home)) ? neighbour : home) = entry;
}

std::size_t Table::placeOf(std::uint64_t key) const {
    const std::size_t half = std::bit_floor(size_);
    const std::size_t place = key & ((2 * half) - 1);
    return place < size_ ? place : place - half;
}

/// An entry may be in either place of a pair.
std::array<std::size_t, 2> Table::withNeighbour(std::size_t place) const {
    return {place, std::min(place ^ 1, size_ - 1)};
}

Entry& Table::at(std::size_t place) {
    return blocks_[place / kBlockEntries][place % kBlockEntries];
}

void Table::append() {
    if (size_ % kBlockEntries == 0) blocks_.emplace_back().reserve(std::min(kBlockEntries, capacity_ - size_));
    blocks_.back().emplace_back();
    ++size_;
}

void Table::grow() {
    const std::size_t shared = size_ - std::bit_floor(size_);
    append();
    Entry& added = blocks_.back().back();
    for (const std::size_t place : withNeighbour(shared)) {
        Entry& entry = at(place);
        const bool moves = placeOf(entry.key) == size_ - 1;
        if (moves && (added.bound == Bound::None || entry.depth > added.depth)) std::swap(entry, added);
    }
}

}  // namespace noughts::ai
