#include "common/ai/engine.hpp"

#include <algorithm>
#include <array>

#include "common/ai/lines.hpp"
#include "common/ai/random.hpp"
#include "common/ai/search.hpp"

namespace noughts::ai {

namespace {

/// How a step of the ladder plays.
struct Step {
    std::uint64_t nodes = 0;
    /// The percentage of moves that get no nodes, and are random unless they win or save the game. The lowest steps
    /// need this, as a single node is already too much for a beginner.
    unsigned careless = 0;
};

/// Set by matches between neighbours on `super`.
constexpr std::array<Step, kLadderSteps> kSteps{{{1, 38}, {1, 6}, {20}, {70}, {200}, {550}, {1600}, {6000}}};

}  // namespace

struct Engine::State {
    Random random;
    Search search;
};

Engine::Engine(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes) {
    Random random(seed);
    const std::uint64_t searchSeed = random.bits();
    state_ = std::make_unique<State>(State{random, Search(variant, searchSeed, maxBytes)});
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

Cell Engine::choose(const rules::Position& position, Level level, const Budget& budget) {
    if (const auto step = ladderStep(level)) {
        // A step is as strong whether or not its engine is kept from move to move.
        state_->search.forgetTree();
        const auto [nodes, careless] = kSteps.at(*step - 1);
        const std::uint64_t wanted = state_->random.below(100) < careless ? 0 : nodes;
        return analyse(position, {std::min(budget.nodes, wanted), budget.shouldStop}).best;
    }
    if (level == Level::Hard || (level == Level::Medium && state_->random.below(2) == 0)) {
        return analyse(position, budget).best;
    }
    const auto moves = position.legalMoves();
    return moves.at(state_->random.below(moves.size())).cell();
}

}  // namespace noughts::ai
