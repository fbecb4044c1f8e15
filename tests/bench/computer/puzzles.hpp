// How long the generator takes.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "common/games/missile/search/generator.hpp"
#include "tests/bench/computer/cpu_time.hpp"

namespace noughts::bench {

[[nodiscard]] inline std::string timeGenerator(std::optional<ai::Difficulty> difficulty) {
    constexpr std::uint32_t kPuzzles = 500;
    std::vector<double> times;
    for (std::uint32_t index = 0; index < kPuzzles; ++index) {
        const auto start = cpuTime();
        std::ignore = ai::missile::generate(index * 1000, difficulty);
        times.push_back((cpuTime() - start).count());
    }
    std::ranges::sort(times);
    return fmt::format("median {:.1f} ms, 95th percentile {:.1f} ms, longest {:.1f} ms", times[kPuzzles / 2],
                       times[kPuzzles * 95 / 100], times.back());
}

}  // namespace noughts::bench
