#include "client/cli/bench/metrics.hpp"

#include <charconv>
#include <condition_variable>
#include <mutex>

#include "client/sdk/fetch.hpp"

namespace noughts::cli::bench {

namespace {

constexpr std::chrono::seconds kMetricsInterval{2};

std::optional<double> sampleIn(std::string_view text, const std::string& name) {
    const auto line = text.find('\n' + name + ' ');
    if (line == std::string_view::npos) return std::nullopt;
    double value = 0;
    const auto [end, error] = std::from_chars(text.data() + line + name.size() + 2, text.data() + text.size(), value);
    return error == std::errc{} ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<Metrics> parseMetrics(std::string_view text) {
    const auto cpu = sampleIn(text, "process_cpu_seconds_total");
    const auto moves = sampleIn(text, "noughts_moves_total");
    const auto resident = sampleIn(text, "process_resident_memory_bytes");
    return cpu && moves && resident ? std::optional(Metrics{*cpu, *moves, *resident}) : std::nullopt;
}

std::optional<Metrics> fetchMetrics(sdk::Options server) {
    server.connectTimeout = kMetricsInterval;
    return parseMetrics(sdk::fetchRoute(server, "/metrics").value_or(""));
}

std::vector<Metrics> followMetrics(const sdk::Options& server, const std::stop_token& stop) {
    std::vector<Metrics> samples;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    for (bool last = false;;) {
        const auto metrics = fetchMetrics(server);
        if (metrics) samples.push_back(*metrics);
        if (!metrics && stop.stop_requested()) return {};
        if (last) return samples;
        last = alarm.wait_for(lock, stop, kMetricsInterval, [&] { return stop.stop_requested(); });
    }
}

}  // namespace noughts::cli::bench
