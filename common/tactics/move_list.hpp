// The moves of one position, in the order in which to try them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace noughts::tactics {

/// Holds up to `Capacity` moves. Each board numbers its moves in its own way, from 0 to 255.
template <std::size_t Capacity>
class MoveList {
public:
    /// Puts a move before those of a lower `priority`, which is held to 0 to 255.
    void add(unsigned move, int priority) {
        const auto entry = static_cast<std::uint16_t>((std::clamp(priority, 0, 255) << 8) | move);
        std::size_t place = size_++;
        for (; place > 0 && entries_[place - 1] < entry; --place) entries_[place] = entries_[place - 1];
        entries_[place] = entry;
    }

    /// Tries the moves in order, until `holds` is true of one.
    template <class Holds>
    [[nodiscard]] bool any(Holds holds) const {
        for (std::size_t place = 0; place < size_; ++place) {
            if (holds(entries_[place] & 0xffU)) return true;
        }
        return false;
    }

private:
    std::array<std::uint16_t, Capacity> entries_{};
    std::size_t size_ = 0;
};

}  // namespace noughts::tactics
