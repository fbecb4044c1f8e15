#include "common/games/nested/search/promise.hpp"

#include <algorithm>

namespace noughts::ai::nested {

namespace {

/// What each trait adds to the logarithm of a move's promise. `scripts/bench fit` makes such a table.
constexpr Traits kWeights{{
    {-0.00F, 0.58F, 0.38F},    // PlaysIn
    {0.82F, 1.82F, 1.32F},     // Takes
    {1.04F, 0.88F, -0.02F},    // Threatens
    {1.16F, 0.73F, 0.89F},     // Blocks
    {1.29F, -0.85F, -0.66F},   // Dawdles
    {-1.16F, 1.66F, 1.32F},    // Opens
    {-0.43F, 0.65F, 0.75F},    // Spoils
    {1.24F, -0.55F, -0.46F},   // Sends
    {0.84F, -0.14F, -1.08F},   // GivesAway
    {0.24F, -0.50F, -0.21F},   // LetsBlock
    {0.29F, -0.34F, -1.03F},   // LetsThreaten
    {-0.00F, -0.05F, -0.19F},  // LeavesWaysOut
    {-0.01F, -0.03F, 0.17F},   // LeavesNoWayOut
    {-0.36F, -0.31F, -0.02F},  // Corners
    {-1.24F, -0.31F, 0.09F},   // FreesOpponent
}};

/// Close to e^x. Unlike std::exp, it gives the same bits everywhere.
float exponential(float x) {
    float power = 1 + (std::clamp(x, -20.0F, 20.0F) / 256);
    for (int squarings = 0; squarings < 8; ++squarings) power *= power;
    return power;
}

}  // namespace

float promise(const Traits& traits) {
    Stake sums{};
#pragma GCC unroll 16
    for (std::size_t deed = 0; deed < kDeeds; ++deed) {
#pragma GCC unroll 3
        for (std::size_t part = 0; part < sums.size(); ++part) sums[part] += kWeights[deed][part] * traits[deed][part];
    }
    return exponential(sums[0] + sums[1] + sums[2]);
}

}  // namespace noughts::ai::nested
