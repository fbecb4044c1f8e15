// Giving our engine a position and a time.
#pragma once

#include <random>
#include <stop_token>

#include "client/cli/system/line_reader.hpp"
#include "common/ai/engine.hpp"

namespace noughts::cli {

/// An engine that plays differently each time.
[[nodiscard]] inline ai::Engine freshEngine(const rules::Variant& variant) {
    return {variant, std::random_device()()};
}

[[nodiscard]] inline ai::Budget until(Instant deadline, const std::stop_token& stop = {}) {
    return {.shouldStop = [deadline, stop] { return stop.stop_requested() || now() >= deadline; }};
}

}  // namespace noughts::cli
