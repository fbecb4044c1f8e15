// Runs one seed of the simulation, the power cuts or the ladder. scripts/simulate builds it and reads the options.

#include <charconv>
#include <cstdio>
#include <span>
#include <string_view>

#include "tests/simulation/ladder.hpp"
#include "tests/simulation/power_cuts.hpp"
#include "tests/simulation/simulation.hpp"

namespace {

using namespace noughts::simulation;

std::optional<std::int64_t> wholeNumber(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() && value >= 0 ? std::optional(value) : std::nullopt;
}

/// Gives the exit status.
int show(const Counts& counts, const std::vector<std::string>& faults, const std::string& success) {
    for (const auto& [what, times] : counts) fmt::print("{:>9}  {}\n", times, what);
    for (const std::string& fault : faults) fmt::print(stderr, "{}\n", fault);
    if (faults.empty()) fmt::print("{}\n", success);
    return faults.empty() ? 0 : 1;
}

void showLadder(const std::vector<LadderFigures>& days) {
    fmt::print(
        "day  games  heap KiB  file KiB  standings B  start-up ms  ms a game  rank~skill  points~skill  improved\n");
    int day = 0;
    for (const LadderFigures& each : days) {
        fmt::print("{:>3}{:>7}{:>10}{:>10}{:>13}{:>13.1f}{:>11.2f}{:>12.3f}{:>14.3f}{:>10}\n", ++day, each.games,
                   each.heapBytes / 1024, each.fileBytes / 1024, each.standingsBytes, each.startUpMs, each.msOfAGame,
                   each.rankToSkill, each.pointsToSkill, each.rankOfImproved);
    }
}

}  // namespace

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape)
    const std::span arguments(words, count);
    const auto seed = count == 3 ? wholeNumber(arguments[1]) : std::nullopt;
    if (seed && arguments[2] == std::string_view("power-cuts")) {
        const PowerCuts cuts = cutThePower(*seed, 1);
        return show(cuts.counts, cuts.faults, fmt::format("seed {}: no cut did any harm", *seed));
    }
    if (seed && arguments[2] == std::string_view("ladder")) {
        showLadder(runLadder(*seed, {}));
        return 0;
    }
    const auto steps = seed ? wholeNumber(arguments[2]) : std::nullopt;
    if (!steps) {
        fmt::print(stderr, "Usage: simulate SEED (STEPS | power-cuts | ladder)\n");
        return 2;
    }
    const Report report = simulate(*seed, *steps);
    if (!report.failure.empty()) return show({}, {report.failure}, {});
    return show(report.counts, shortfalls(report.counts, *steps),
                fmt::format("seed {}: {} steps without a fault; the hash of all messages is {:016x}", *seed, *steps,
                            report.transcript));
}
