// The sums behind the report of `noughts bench`.

#include <gtest/gtest.h>

#include "client/cli/bench/report.hpp"

namespace noughts::cli::bench {
namespace {

TEST(Latencies, GivePercentilesAtMostOnePercentTooHigh) {
    Latencies times;
    for (int millis = 1000; millis > 0; --millis) times.add(Milliseconds(millis));
    for (const int share : {1, 500, 900, 990, 999}) {
        EXPECT_GE(times.perMille(share).count(), share * (1 - 1e-9));
        EXPECT_LE(times.perMille(share).count(), share * 1.01);
    }
    EXPECT_EQ(times.perMille(1000).count(), 1000);
    EXPECT_EQ(times.count(), 1000);
}

TEST(Latencies, HoldTimesBeyondEitherEnd) {
    Latencies times;
    EXPECT_EQ(times.perMille(500).count(), 0);
    times.add(Milliseconds(0));
    times.add(std::chrono::days(2));
    EXPECT_LE(times.perMille(500).count(), 0.001);
    EXPECT_EQ(times.worst(), std::chrono::days(2));
}

TEST(Metrics, AreReadFromSamplesAndNotFromComments) {
    const std::string text =
        "# HELP noughts_moves_total 7 kinds\nnoughts_moves_total 42\nprocess_cpu_seconds_total 5e-01\n";
    EXPECT_FALSE(parseMetrics(text));
    const auto metrics = parseMetrics(text + "process_resident_memory_bytes 4096\n");
    ASSERT_TRUE(metrics);
    EXPECT_EQ(metrics->moves, 42);
    EXPECT_EQ(metrics->cpuSeconds, 0.5);
    EXPECT_EQ(metrics->residentBytes, 4096);
}

TEST(Cost, IsOfTheMeasuredTimeAndIgnoresAPassingPeak) {
    Readings readings{.length = std::chrono::seconds(16), .before = Metrics{1, 0, 1000}};
    for (const double bytes : {2000, 9000, 2000, 2500, 2500, 2500, 3000, 3000, 9000}) {
        const auto step = static_cast<double>(readings.during.size());
        readings.during.push_back({5 + step, 100 + (10'000 * step), bytes});
    }
    const auto cost = costOf(readings, 10);
    ASSERT_TRUE(cost);
    EXPECT_EQ(cost->microsAMove, 100);
    EXPECT_EQ(cost->cores, 0.5);
    EXPECT_EQ(cost->bytesAClient, 200);
    EXPECT_EQ(cost->firstBytes, 2000);
    EXPECT_EQ(cost->lastBytes, 3000);

    readings.during[4].cpuSeconds = 0;
    EXPECT_FALSE(costOf(readings, 10)) << "the server started again";
}

}  // namespace
}  // namespace noughts::cli::bench
