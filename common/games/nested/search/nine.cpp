#include "common/games/nested/search/nine.hpp"

#include <bit>

namespace noughts::ai::nested {

constexpr std::array<NineFacts, kAllNine + 1> kNineFacts = [] {
    std::array<NineFacts, kAllNine + 1> table{};
    for (Nine set = 0; set <= kAllNine; ++set) {
        NineFacts& facts = table[set];
        for (unsigned index = 0; index < kLines.size(); ++index) {
            const Nine line = kLines[index];
            if ((line & set) != 0) facts.touched |= 1U << index;
            const Nine lacking = line & ~set;
            if (lacking == 0) facts.inLines |= line;
            if (std::has_single_bit(lacking)) facts.completing |= lacking;
        }
        for (std::uint8_t place = 0; place < 9; ++place) {
            if (has(set, place)) facts.places[facts.count++] = place;
        }
    }
    return table;
}();

}  // namespace noughts::ai::nested
