// Only names that both versions have may be used here.
#include <memory>

#include "common/ai/engine.hpp"
#include "common/ai/review.hpp"  // For parseVariant(), whose header differs between them.

#include "tests/bench/computer/any_version.hpp"

EngineCall noughts::bench::startEngine(const std::string& game, int level, std::uint64_t seed) {
    const rules::Variant variant = rules::parseVariant(game).value();
    const auto engine = std::make_shared<ai::Engine>(variant, seed);
    return [=](const auto& moves, std::uint64_t nodes, const std::function<bool()>& shouldStop) {
        rules::Position position(variant);
        for (const auto& [row, col] : moves) position = position.play(Cell{row, col}).value();
        const Cell move = engine->choose(position, static_cast<ai::Level>(level), {nodes, shouldStop});
        return std::pair(move.row, move.col);
    };
}
