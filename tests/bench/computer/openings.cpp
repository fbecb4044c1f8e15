#include "tests/bench/computer/openings.hpp"

#include <cmath>
#include <cstdlib>

#include "common/ai/engine.hpp"
#include "common/ai/random.hpp"

namespace noughts::bench {

namespace {

constexpr int kOpeningPlies = 4;
constexpr std::size_t kMovesOnALargeGrid = 100;
constexpr int kOpeningRadius = 3;

/// Most openings already fail the first, cheap look.
bool isBalanced(const rules::Variant& variant, const rules::Position& position) {
    ai::Engine judge(variant, 1);
    return std::abs(judge.analyse(position, {.nodes = 2000}).score - 0.5) <= 0.12 &&
           std::abs(judge.analyse(position, {.nodes = 30'000}).score - 0.5) <= 0.06;
}

}  // namespace

std::vector<Cell> balancedOpening(const rules::Variant& variant, int number) {
    ai::Random random(number + 1);
    while (true) {
        rules::Position position(variant);
        std::vector<Cell> moves;
        while (std::ssize(moves) < kOpeningPlies) {
            auto legal = position.legalMoves();
            if (legal.size() > kMovesOnALargeGrid && !moves.empty()) {
                std::erase_if(legal, [&](const Move& move) {
                    return std::max(std::abs(move.row - moves[0].row), std::abs(move.col - moves[0].col)) >
                           kOpeningRadius;
                });
            }
            moves.push_back(legal[random.below(legal.size())].cell());
            position = position.play(moves.back()).value();
        }
        if (isBalanced(variant, position)) return moves;
    }
}

}  // namespace noughts::bench
