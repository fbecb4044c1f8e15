// What a run found, for people and as JSON.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/bench/context.hpp"
#include "client/cli/bench/metrics.hpp"

namespace noughts::cli::bench {

/// What was measured beside the tally.
struct Readings {
    std::chrono::duration<double> length{};
    double ownCpuSeconds = 0;
    std::optional<Metrics> before;  ///< Before the clients connected.
    std::vector<Metrics> during;
};

/// What the load cost the server. Memory is the median of its samples, as a password hash takes 19 MiB for a moment.
struct Cost {
    double microsAMove = 0;
    double cores = 0;
    double bytesAClient = 0;
    double firstBytes = 0;  ///< In the first third of the time.
    double lastBytes = 0;   ///< In the last third.
};

/// Empty if the server did not tell, saw no move, or started again meanwhile.
[[nodiscard]] std::optional<Cost> costOf(const Readings& readings, int clients);

void printReport(const Plan& plan, const Tally& tally, const Readings& readings);
[[nodiscard]] std::string jsonReport(const Plan& plan, const Tally& tally, const Readings& readings);

}  // namespace noughts::cli::bench
