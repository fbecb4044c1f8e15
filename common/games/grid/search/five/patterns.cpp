#include "common/games/grid/search/five/patterns.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace noughts::ai::five {

namespace {

/// The cells on one side of an empty cell, up to the first that cannot be used. Bit 0 says whether the nearest has a
/// mark, and so on. One more bit is set after the last cell.
using Arm = unsigned;
constexpr Arm kArms = 2U << kReach;

/// `cells` has two bits for each of four cells, the nearest of which is in the lowest bits or in the highest.
Arm armOf(unsigned cells, bool nearestIsLowest, Side side) {
    const unsigned own = side == Side::X ? 1 : 2;
    Arm arm = 0;
    int length = 0;
    for (; length < kReach; ++length) {
        const unsigned cell = (cells >> (2 * (nearestIsLowest ? length : kReach - 1 - length))) & 3U;
        if (cell != 0 && cell != own) break;
        if (cell == own) arm |= 1U << length;
    }
    return arm | (1U << length);
}

Pattern patternBetween(Arm before, Arm after) {
    // The usable cells in order, with a mark on the one between the arms.
    unsigned marks = (2 * (after - std::bit_floor(after))) + 1;
    for (Arm arm = before; arm > 1; arm >>= 1) marks = (2 * marks) + (arm & 1U);
    const int runs = static_cast<int>(std::bit_width(before) + std::bit_width(after)) - 1 - kReach;

    int most = 0;
    for (int run = 0; run < runs; ++run) most = std::max(most, std::popcount((marks >> run) & 31U));
    int room = 0;
    unsigned gaps = 0;
    for (int run = 0; run < runs; ++run) {
        if (std::popcount((marks >> run) & 31U) != most) continue;
        gaps |= ~marks & (31U << run);
        // The same marks also lie in the next run.
        if (run + 1 < runs && ((marks >> run) & 0b100001U) == 0) ++room;
    }
    if (most == 5) return Pattern::Five;
    if (most == 4) return std::has_single_bit(gaps) ? Pattern::Four : Pattern::OpenFour;
    constexpr std::array kFirst{Pattern::Dead, Pattern::One, Pattern::Two, Pattern::Three, Pattern::Four};
    return static_cast<Pattern>(
        std::min(static_cast<int>(kFirst[most]) + room, static_cast<int>(kFirst[most + 1]) - 1));
}

Threat threatOfBest(Pattern best, Pattern second) {
    if (best == Pattern::Five) return Threat::Five;
    if (best == Pattern::OpenFour || second == Pattern::Four) return Threat::Fork;
    if (best != Pattern::Four) return second >= Pattern::OpenThree ? Threat::TwoThrees : Threat::None;
    if (second >= Pattern::OpenThree) return Threat::FourAndOpenThree;
    return second == Pattern::Three ? Threat::FourAndThree : Threat::Four;
}

}  // namespace

const PatternTables& PatternTables::get() {
    static const PatternTables kTables;
    return kTables;
}

PatternTables::PatternTables() {
    fillNeighbours();
    fillKinds();
    fillSurroundings();
}

void PatternTables::fillNeighbours() {
    std::array<std::array<Pattern, kArms>, kArms> between{};
    for (Arm before = 1; before < kArms; ++before) {
        for (Arm after = 1; after < kArms; ++after) between[before][after] = patternBetween(before, after);
    }
    for (const Side side : kSides) {
        std::array<Arm, 256> armsBefore{};
        for (unsigned cells = 0; cells < 256; ++cells) armsBefore[cells] = armOf(cells, false, side);
        for (unsigned after = 0; after < 256; ++after) {
            const Arm armAfter = armOf(after, true, side);
            for (unsigned before = 0; before < 256; ++before) {
                const auto pattern = static_cast<unsigned>(between[armsBefore[before]][armAfter]);
                ofNeighbours[(after << 8) | before] |= side == Side::X ? pattern : pattern << 4;
            }
        }
    }
}

void PatternTables::fillKinds() {
    StarKind kind = 0;
    for (unsigned star = 0; star < kindOf.size(); ++star) {
        std::array patterns{patternOf(star, 0), patternOf(star, 1), patternOf(star, 2), patternOf(star, 3)};
        if (!std::ranges::is_sorted(patterns)) continue;
        example[kind] = star;
        threatOf[kind] = threatOfBest(patterns[3], patterns[2]);
        do {
            unsigned reordered = 0;
            for (const Pattern pattern : patterns) reordered = (reordered << 4) | static_cast<unsigned>(pattern);
            kindOf[reordered] = kind;
        } while (std::next_permutation(patterns.begin(), patterns.end()));
        ++kind;
    }
}

void PatternTables::fillSurroundings() {
    for (auto& from : offsets) from.fill(kOffsets - 1);
    for (int cell = 0; cell < kCells; ++cell) {
        const Cell from = cellAt(cell);
        for (int row = std::max(0, from.row - kReach); row <= std::min(kSide - 1, from.row + kReach); ++row) {
            for (int col = std::max(0, from.col - kReach); col <= std::min(kSide - 1, from.col + kReach); ++col) {
                const int down = std::abs(row - from.row);
                const int across = std::abs(col - from.col);
                const bool straight = down == 0 || across == 0 || down == across;
                if (straight) inLine[cell].add(numberOf({row, col}));
                const int steps = std::max(down, across);
                if (steps <= (straight ? 3 : 2)) around[cell].add(numberOf({row, col}));
                offsets[cell][numberOf({row, col})] = (steps * (steps + 1) / 2) + std::min(down, across);
            }
        }
    }
}

}  // namespace noughts::ai::five
