// What a server's /metrics says of its CPU and memory.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "client/sdk/options.hpp"

namespace noughts::cli::bench {

struct Metrics {
    double cpuSeconds = 0;
    double moves = 0;
    double residentBytes = 0;
};

/// Reads Prometheus text. Empty if one of the three is missing.
[[nodiscard]] std::optional<Metrics> parseMetrics(std::string_view text);

/// Asks the server, and waits for up to two seconds. Empty if it does not tell.
[[nodiscard]] std::optional<Metrics> fetchMetrics(sdk::Options server);

/// Asks now, every two seconds, and once more when `stop` is asked for. Empty if the last brings nothing.
[[nodiscard]] std::vector<Metrics> followMetrics(const sdk::Options& server, const std::stop_token& stop);

}  // namespace noughts::cli::bench
