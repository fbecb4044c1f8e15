#include "common/ai/engine.hpp"

#include "common/ai/ladder.hpp"
#include "common/ai/lines.hpp"
#include "common/ai/random.hpp"
#include "common/ai/search.hpp"

namespace noughts::ai {

struct Engine::State {
    Random random;
    Search search;
    rules::Variant variant;
    std::uint64_t seed;
};

Engine::Engine(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes) {
    Random random(seed);
    const std::uint64_t searchSeed = random.bits();
    state_ = std::make_unique<State>(State{random, Search(variant, searchSeed, maxBytes), variant, seed});
}

Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

std::vector<Analysis> Engine::lines(const rules::Position& position, std::span<const Budget> budgets) {
    return bestLines(state_->search, position, budgets);
}

Analysis Engine::analyse(const rules::Position& position, const Budget& budget) {
    return state_->search.run(position, budget);
}

Cell Engine::choose(const rules::Position& position, Level level, const Budget& budget, std::optional<Cell> lastMove) {
    if (const auto step = ladderStep(level)) {
        const rules::Variant& variant = state_->variant;
        return chooseByHabit(habitsOf(variant, *step), variant, position, lastMove, state_->seed, budget);
    }
    if (level == Level::Hard || (level == Level::Medium && state_->random.below(2) == 0)) {
        return analyse(position, budget).best;
    }
    const auto moves = position.legalMoves();
    return moves.at(state_->random.below(moves.size())).cell();
}

}  // namespace noughts::ai
