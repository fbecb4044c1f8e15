// What vector instructions are worth to the 9x9 search.
#pragma once

#include <string>

#include <fmt/core.h>
#include <hwy/targets.h>

#include "common/ai/engine.hpp"
#include "tests/bench/computer/cpu_time.hpp"

namespace noughts::bench {

/// The nodes a second in the same 30 moves, with each kind of instructions that this processor has.
inline std::string compareVectors() {
    const rules::Variant variant = rules::NestedScoring::DrawnCountsForBoth;
    std::string figures;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        ai::Engine engine(variant, 1);
        double nodes = 0;
        const auto start = cpuTime();
        for (rules::Position position(variant); position.ply() < 30;) {
            const ai::Analysis found = engine.analyse(position, {.nodes = 30'000});
            nodes += static_cast<double>(found.nodes);
            position = position.play(found.best).value();
        }
        figures += fmt::format("{} {:.0f}  ", hwy::TargetName(target), 1000 * nodes / (cpuTime() - start).count());
    }
    hwy::SetSupportedTargetsForTest(0);
    return figures;
}

}  // namespace noughts::bench
