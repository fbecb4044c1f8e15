// The transposition table.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace noughts::ai {

/// How a stored value relates to the true one.
enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exact };

/// What a search found in one position.
struct Entry {
    std::uint64_t key = 0;
    std::int16_t value = 0;
    std::int16_t move = 0;
    std::int16_t depth = 0;
    Bound bound = Bound::None;
    /// Whether every line of play was followed to its end, so that the value holds at any depth.
    bool solved = false;
};

/// Remembers positions. It grows a little with each one (linear hashing), so a search never waits for a rehash.
class Table {
public:
    /// Takes no memory yet.
    explicit Table(std::size_t maxBytes);

    /// The entry of this position, unless it has been overwritten.
    [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const;

    /// Each entry has two places. If other positions have both, it overwrites the one that was searched less deeply.
    void store(const Entry& entry);

private:
    [[nodiscard]] std::size_t placeOf(std::uint64_t key) const;
    [[nodiscard]] std::array<std::size_t, 2> withNeighbour(std::size_t place) const;
    [[nodiscard]] Entry& at(std::size_t place);
    void append();
    void grow();

    std::size_t capacity_;
    std::size_t size_ = 0;
    /// The entries, in blocks of 1 MiB. The browser's module has so little memory that, after earlier searches, it may
    /// have no free piece that is large enough for them all.
    std::vector<std::vector<Entry>> blocks_;
};

}  // namespace noughts::ai
