#include "common/games/grid/search/table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace noughts::ai::grid {

namespace {

constexpr std::size_t kFirstSize = 1024;
constexpr int kGrowthPerEntry = 2;

}  // namespace

Table::Table(std::size_t maxBytes) : capacity_(std::max<std::size_t>(1, maxBytes / sizeof(Entry))) {}

std::optional<Entry> Table::find(std::uint64_t key) const {
    if (entries_.empty()) return std::nullopt;
    const Entry& entry = entries_[placeOf(key)];
    return entry.key == key && entry.bound != Bound::None ? std::optional(entry) : std::nullopt;
}

void Table::store(const Entry& entry) {
    if (entries_.empty()) {
        // Only address space: the system supplies each page when it is first written.
        entries_.reserve(capacity_);
        entries_.resize(std::min(capacity_, kFirstSize));
    }
    for (int added = 0; added < kGrowthPerEntry && entries_.size() < capacity_; ++added) grow();
    entries_[placeOf(entry.key)] = entry;
}

std::size_t Table::placeOf(std::uint64_t key) const {
    const std::size_t half = std::bit_floor(entries_.size());
    const std::size_t place = key & ((2 * half) - 1);
    return place < entries_.size() ? place : place - half;
}

void Table::grow() {
    const std::size_t shared = entries_.size() - std::bit_floor(entries_.size());
    entries_.emplace_back();
    if (placeOf(entries_[shared].key) != shared) std::swap(entries_[shared], entries_.back());
}

}  // namespace noughts::ai::grid
