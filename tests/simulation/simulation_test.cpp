#include "tests/simulation/simulation.hpp"

#include <gmock/gmock.h>

namespace noughts::simulation {
namespace {

TEST(Simulation, NothingIsLostOrMiscountedAndTheRunsReachEveryFloor) {
    constexpr int kSeeds = 5;
    Counts counts;
    for (int seed = 1; seed <= kSeeds; ++seed) {
        // A sanitizer ends the process without a report.
        fmt::print("scripts/simulate --seed {} --steps {}\n", seed, kStepsToReachAll / kSeeds);
        std::fflush(stdout);
        const Report report = simulate(seed, kStepsToReachAll / kSeeds);
        ASSERT_EQ(report.failure, "");
        for (const auto& [what, times] : report.counts) counts[what] += times;
    }
    for (const auto& [what, times] : counts) fmt::print("{} {}; ", times, what);
    fmt::print("\n");
    EXPECT_THAT(shortfalls(counts, kStepsToReachAll), testing::IsEmpty());
}

TEST(Simulation, ASeedRepeatsItsRunAndAnotherDoesNot) {
    const Report first = simulate(4, 8000);
    const Report other = simulate(5, 1000);
    const Report again = simulate(4, 8000);
    EXPECT_EQ(first.failure + other.failure, "");
    EXPECT_GT(first.counts.at("power cuts"), 0);
    EXPECT_EQ(again.transcript, first.transcript);
    EXPECT_EQ(again.counts, first.counts);
    EXPECT_NE(other.transcript, first.transcript);
}

}  // namespace
}  // namespace noughts::simulation
