// Only names that both versions have may be used here.
#include <memory>
#include <optional>

#include "common/ai/engine.hpp"
#include "common/ai/review.hpp"  // For parseVariant(), whose header differs between them.

#include "tests/bench/computer/any_version.hpp"

namespace {

/// The released engine is not told the last move.
template <class Engine, class Cell, class... Arguments>
Cell chooseAfter(Engine& engine, std::optional<Cell> lastMove, const Arguments&... arguments) {
    if constexpr (requires { engine.choose(arguments..., lastMove); }) {
        return engine.choose(arguments..., lastMove);
    } else {
        return engine.choose(arguments...);
    }
}

}  // namespace

EngineCall noughts::bench::startEngine(const std::string& game, int level, std::uint64_t seed) {
    const rules::Variant variant = rules::parseVariant(game).value();
    const auto engine = std::make_shared<ai::Engine>(variant, seed);
    return [=](const auto& moves, std::uint64_t nodes, const std::function<bool()>& shouldStop) {
        rules::Position position(variant);
        std::optional<Cell> last;
        for (const auto& [row, col] : moves) {
            last = Cell{row, col};
            position = position.play(*last).value();
        }
        const Cell move =
            chooseAfter(*engine, last, position, static_cast<ai::Level>(level), ai::Budget{nodes, shouldStop});
        return std::pair(move.row, move.col);
    };
}
