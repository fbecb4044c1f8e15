#include "common/games/missile/search/generator.hpp"

#include <bit>
#include <utility>

#include "common/games/missile/search/solver.hpp"
#include "common/scramble.hpp"

namespace noughts::ai::missile {

namespace {

constexpr int kHighestEasyPar = 12;
constexpr int kHighestMediumPar = 15;

constexpr int kFewestHoles = 2;
constexpr int kMostHoles = 6;

/// `below(count)` gives each of the numbers that it needs.
rules::Layout randomLayout(auto below) {
    constexpr unsigned kWidth = rules::Layout::kSide;
    rules::Layout layout;
    const int holes = kFewestHoles + below(kMostHoles - kFewestHoles + 1);
    while (std::popcount(layout.holes) < holes) layout.holes |= std::uint64_t{1} << (kWidth + below(4 * kWidth));

    std::array<std::uint8_t, kWidth> columns{0, 1, 2, 3, 4, 5};
    for (unsigned piece = 0; piece < layout.columns.size(); ++piece) {
        std::swap(columns[piece], columns[piece + below(kWidth - piece)]);
        layout.columns[piece] = columns[piece];
    }
    return layout;
}

Generated firstSureWin(std::uint32_t seed) {
    std::uint32_t draws = 0;
    while (true) {
        const auto layout = randomLayout([&](unsigned count) { return rules::drawn(seed, draws++, count); });
        if (const auto par = Solver(layout).movesToWin(rules::Missile({layout}))) return {seed, layout, *par};
    }
}

}  // namespace

Difficulty difficultyOf(int par) {
    return par <= kHighestEasyPar ? Difficulty::Easy : par <= kHighestMediumPar ? Difficulty::Medium : Difficulty::Hard;
}

Generated generate(std::uint32_t seed, std::optional<Difficulty> difficulty) {
    Generated found = firstSureWin(seed);
    while (difficulty && difficultyOf(found.par) != difficulty) found = firstSureWin((found.seed + 1) % kSeeds);
    return found;
}

}  // namespace noughts::ai::missile
