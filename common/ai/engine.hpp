// The computer player.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "common/ai/budget.hpp"
#include "common/ai/levels.hpp"
#include "common/games/position.hpp"

namespace noughts::ai {

/// What a search found in a position.
struct Analysis {
    Cell best;
    /// What X can expect: 1 is a win, 0.5 a draw, 0 a loss.
    double score = 0.5;
    /// Whether the score is the proven result of best play.
    bool certain = false;
    std::uint64_t nodes = 0;
    /// The moves that are expected after `best`, as far as the search knows them.
    std::vector<Cell> continuation;
};

/// Plays one game for two, from either side, on one thread at a time. It is given each position afresh, and reuses what
/// it has learnt where a position follows from the last one.
class Engine {
public:
    static constexpr std::size_t kDefaultBytes = std::size_t{32} << 20;

    /// Takes memory as its searches need it, up to about `maxBytes`.
    Engine(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes = kDefaultBytes);
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// The best move in an unfinished position, and who stands better.
    [[nodiscard]] Analysis analyse(const rules::Position& position, const Budget& budget);

    /// The best few lines in an unfinished position, one for each budget. See lines.hpp.
    [[nodiscard]] std::vector<Analysis> lines(const rules::Position& position, std::span<const Budget> budgets);

    /// The move that `level` plays in an unfinished position. A step of the ladder has a smaller budget of its own.
    [[nodiscard]] Cell choose(const rules::Position& position, Level level, const Budget& budget);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace noughts::ai
