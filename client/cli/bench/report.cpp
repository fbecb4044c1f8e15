#include "client/cli/bench/report.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "client/cli/bench/clients.hpp"
#include "client/cli/play/notation.hpp"
#include "client/cli/system/terminal.hpp"

namespace noughts::cli::bench {

namespace {

constexpr double kKibibyte = 1024;
constexpr double kMebibyte = 1024 * 1024;

/// Past this share of a core, this program's own delays show in what it measures.
constexpr double kBusy = 0.7;

struct WaitName {
    std::string_view key;
    std::string_view words;
};

constexpr std::array<WaitName, kWaits> kWaitNames{{{"move", "A move reaches the opponent"},
                                                   {"watcher", "A move reaches a watcher"},
                                                   {"computer", "The computer answers"},
                                                   {"sign_in", "Signing in"},
                                                   {"read", "Reading a leaderboard"}}};

double medianMemory(std::span<const Metrics> samples) {
    std::vector<double> bytes;
    bytes.reserve(samples.size());
    for (const Metrics& each : samples) bytes.push_back(each.residentBytes);
    std::ranges::sort(bytes);
    return bytes[(bytes.size() - 1) / 2];
}

void printWaits(const Tally& tally) {
    printLine(fmt::format("{:<28}{:>10}{:>9}{:>9}{:>9}{:>9}{:>9}", "Milliseconds", "count", "median", "90%", "99%",
                          "99.9%", "worst"));
    for (std::size_t wait = 0; wait < kWaits; ++wait) {
        const Latencies& times = tally.waits.at(wait);
        if (times.count() == 0) continue;
        printLine(fmt::format("{:<28}{:>10}{:>9.2f}{:>9.2f}{:>9.2f}{:>9.2f}{:>9.2f}", kWaitNames.at(wait).words,
                              times.count(), times.perMille(500).count(), times.perMille(900).count(),
                              times.perMille(990).count(), times.perMille(999).count(), times.worst().count()));
    }
}

void printCost(const Plan& plan, const Readings& readings) {
    if (const auto cost = costOf(readings, plan.players + *plan.watchers)) {
        printLine(fmt::format("Server CPU: {:.0f} µs a move, all work included; {:.0f}% of one core", cost->microsAMove,
                              100 * cost->cores));
        printLine(fmt::format("Server memory: {:.1f} KiB more for each client; {:.1f} MiB at first, {:.1f} MiB at last",
                              cost->bytesAClient / kKibibyte, cost->firstBytes / kMebibyte,
                              cost->lastBytes / kMebibyte));
    } else if (readings.before) {
        printLine("Server CPU and memory: unknown, as it saw no move or did not answer throughout");
    } else if (plan.readsMetrics) {
        printLine("Server CPU and memory: unknown, as /metrics cannot be read from here. See its metrics-from setting");
    }
}

void addMember(std::string& members, std::string_view key, const std::string& value) {
    members += fmt::format(R"({}"{}":{})", members.empty() ? "" : ",", key, value);
}

std::string jsonOf(const Latencies& times) {
    return fmt::format(R"({{"count":{},"p50":{:.3f},"p90":{:.3f},"p99":{:.3f},"p999":{:.3f},"worst":{:.3f}}})",
                       times.count(), times.perMille(500).count(), times.perMille(900).count(),
                       times.perMille(990).count(), times.perMille(999).count(), times.worst().count());
}

std::string jsonOf(const std::optional<Cost>& cost) {
    if (!cost) return "null";
    return fmt::format(
        R"({{"cpu_us_per_move":{:.1f},"cores":{:.3f},"bytes_per_client":{:.0f},"first_bytes":{:.0f},"last_bytes":{:.0f}}})",
        cost->microsAMove, cost->cores, cost->bytesAClient, cost->firstBytes, cost->lastBytes);
}

}  // namespace

std::optional<Cost> costOf(const Readings& readings, int clients) {
    const std::span<const Metrics> samples = readings.during;
    if (!readings.before || samples.empty() || !std::ranges::is_sorted(samples, {}, &Metrics::cpuSeconds)) return {};
    const double cpu = samples.back().cpuSeconds - samples.front().cpuSeconds;
    const double moves = samples.back().moves - samples.front().moves;
    if (moves <= 0) return {};
    const std::size_t third = (samples.size() + 2) / 3;
    const double last = medianMemory(samples.last(third));
    return Cost{1e6 * cpu / moves, cpu / readings.length.count(), (last - readings.before->residentBytes) / clients,
                medianMemory(samples.first(third)), last};
}

void printReport(const Plan& plan, const Tally& tally, const Readings& readings) {
    const double seconds = readings.length.count();
    printLine(fmt::format("{} players and {} watchers for {:.1f} s: {} at {}, {} ms to think", plan.players,
                          *plan.watchers, seconds, plan.variant, cli::nameOf(plan.time), plan.think.count()));
    printLine(fmt::format("Moves: {}, {:.0f} a second. Games finished: {}, of which {} rated", tally.moves,
                          static_cast<double>(tally.moves) / seconds, tally.games, tally.ratedGames));
    if (plan.arena) printLine(fmt::format("Standings sent to one watcher: at most {}", tally.standings));
    printLine("");
    printWaits(tally);
    printLine("");
    printCost(plan, readings);
    const double own = readings.ownCpuSeconds / seconds;
    printLine(fmt::format("This program's CPU: {:.0f}% of one core{}", 100 * own,
                          own > kBusy ? ", so its own delays are in these times. Share the load between runs" : ""));
    if (tally.skipped > 0) {
        printLine(fmt::format("Sign-ins and reads left out, as {} were under way: {}", kTasksAtOnce, tally.skipped));
    }
    printLine(tally.errors.empty() ? "Errors: none" : "Errors:");
    for (const auto& [cause, errorCount] : tally.errors) {
        printLine(fmt::format("{:>8}  {} ({})", errorCount.count, cause, errorCount.first));
    }
}

// All keys are the program's own words, so none needs escaping.
std::string jsonReport(const Plan& plan, const Tally& tally, const Readings& readings) {
    std::string waits;
    for (std::size_t wait = 0; wait < kWaits; ++wait) {
        if (tally.waits.at(wait).count() > 0) addMember(waits, kWaitNames.at(wait).key, jsonOf(tally.waits.at(wait)));
    }
    std::string errors;
    for (const auto& [cause, errorCount] : tally.errors) addMember(errors, cause, std::to_string(errorCount.count));
    return fmt::format(
        R"({{"players":{},"watchers":{},"seconds":{:.3f},"moves":{},"games":{},"rated_games":{},)"
        R"("standings":{},"skipped":{},"latency_ms":{{{}}},"server":{},"own_cores":{:.3f},"errors":{{{}}}}})",
        plan.players, *plan.watchers, readings.length.count(), tally.moves, tally.games, tally.ratedGames,
        tally.standings, tally.skipped, waits, jsonOf(costOf(readings, plan.players + *plan.watchers)),
        readings.ownCpuSeconds / readings.length.count(), errors);
}

}  // namespace noughts::cli::bench
