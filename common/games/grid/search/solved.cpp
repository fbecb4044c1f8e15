#include "common/games/grid/search/solved.hpp"

#include <algorithm>
#include <array>

#include "common/games/grid/search/continuation.hpp"

namespace noughts::ai::grid {

namespace {

constexpr std::int8_t kUnknown = -100;

/// What every position is worth to the side that has just moved: 0 for a draw, and more for a win the sooner it comes.
class Solution {
public:
    Solution() {
        worth_.fill(kUnknown);
        solve(rules::Grid({}));
    }

    /// What a move is worth to its player.
    [[nodiscard]] int worthOf(rules::Grid grid, Cell move) const {
        grid.place(move);
        return worth_[indexOf(grid)];
    }

    /// The first of the best moves.
    [[nodiscard]] std::optional<Cell> bestMove(const rules::Grid& grid) const {
        std::optional<Cell> best;
        grid.forEachLegal([&](Cell move) {
            if (!best || worthOf(grid, move) > worthOf(grid, *best)) best = move;
        });
        return best;
    }

private:
    static int indexOf(const rules::Grid& grid) {
        int index = 0;
        for (int cell = 0; cell < 9; ++cell) {
            const auto mark = grid.at({cell / 3, cell % 3});
            index = (index * 3) + (mark ? 1 + static_cast<int>(*mark) : 0);
        }
        return index;
    }

    int solve(const rules::Grid& grid) {
        std::int8_t& worth = worth_[indexOf(grid)];
        if (worth != kUnknown) return worth;
        if (const auto outcome = grid.outcome()) return worth = outcome->winner ? 10 - grid.ply() : 0;
        int reply = -10;
        grid.forEachLegal([&](Cell move) {
            rules::Grid next = grid;
            next.place(move);
            reply = std::max(reply, solve(next));
        });
        return worth = -reply;
    }

    std::array<std::int8_t, 19'683> worth_{};
};

}  // namespace

Finding SolvedSearch::run(const rules::Grid& grid, Barred barred) {
    static const Solution kSolution;

    Cell best;
    int bestWorth = -10;
    unsigned equals = 0;
    grid.forEachLegal([&](Cell move) {
        const int worth = kSolution.worthOf(grid, move);
        if (isAmong(barred, move) || worth < bestWorth) return;
        equals = worth == bestWorth ? equals + 1 : 1;
        bestWorth = worth;
        if (random_.below(equals) == 0) best = move;
    });
    const auto replyTo = [later = grid](Cell move) mutable {
        later.place(move);
        return kSolution.bestMove(later);
    };
    return {best, 0.5 + (0.5 * std::clamp(bestWorth, -1, 1)), true, continuationAfter(grid, best, replyTo)};
}

}  // namespace noughts::ai::grid
