#include "tests/bench/computer/deadlines.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "common/ai/engine.hpp"
#include "common/ai/review.hpp"

namespace noughts::bench {

namespace {

const ai::Budget kQuick{.nodes = 2000};

}  // namespace

std::string measureOvershoot(const rules::Variant& variant, Milliseconds time, int moves, bool keep) {
    ai::Engine kept(variant, 1);
    ai::Engine opponent(variant, 2);
    rules::Position position(variant);
    std::vector<double> overshoots;
    while (std::ssize(overshoots) < moves) {
        Cell move;
        if (position.turn() == Side::O) {
            const auto start = cpuTime();
            const ai::Budget budget = budgetOf(time);
            move = keep ? kept.analyse(position, budget).best
                        : ai::Engine(variant, overshoots.size()).analyse(position, budget).best;
            // A move that was found early says nothing about stopping.
            if (const auto over = cpuTime() - start - time; over.count() > 0) overshoots.push_back(over.count());
        } else {
            move = opponent.choose(position, ai::Level::Medium, kQuick);
        }
        position = position.play(move).value();
        if (position.outcome()) position = rules::Position(variant);
    }
    std::ranges::sort(overshoots);
    return fmt::format("over by {:.3f} ms in the median and {:.3f} ms at worst, in {} moves", overshoots[moves / 2],
                       overshoots.back(), moves);
}

std::string timeReview(const rules::Variant& variant) {
    ai::Engine engine(variant, 1);
    rules::Position position(variant);
    std::vector<Cell> moves;
    while (position.turn()) {
        moves.push_back(engine.choose(position, ai::Level::Medium, kQuick));
        position = position.play(moves.back()).value();
    }
    const auto start = cpuTime();
    const auto review = ai::review(variant, moves, position.outcome()->winner, {.nodes = ai::reviewNodes(variant)});
    return fmt::format("{:.0f} ms for {} moves", (cpuTime() - start).count(), review.value().standings.size() - 1);
}

}  // namespace noughts::bench
