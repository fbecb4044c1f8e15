// Giving our engine a position and a time.
#pragma once

#include <random>
#include <span>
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

/// The position after these moves, if all are legal.
[[nodiscard]] inline std::optional<rules::Position> replay(const rules::Variant& variant, std::span<const Move> moves) {
    rules::Position position(variant);
    for (const Move& move : moves) {
        const auto next = position.play(move);
        if (!next) return std::nullopt;
        position = *next;
    }
    return position;
}

}  // namespace noughts::cli
