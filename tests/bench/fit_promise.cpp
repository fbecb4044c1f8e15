// Fits the weights of common/games/nested/search/promise.cpp to the moves that hard chooses against itself, and prints
// them.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

#include <fmt/core.h>

#include "common/ai/engine.hpp"
#include "common/games/nested/search/traits.hpp"

namespace noughts::bench {
namespace {

using namespace ai::nested;

constexpr int kGames = 300;
constexpr std::uint64_t kNodes = 4000;
constexpr int kRounds = 60;

/// One move in so many is random, so that the games also reach lopsided positions.
constexpr unsigned kSlipOdds = 8;

/// The moves of a position that do not lose at once, with the chosen one first.
using Choice = std::vector<Traits>;

Choice choiceOf(const Board& board, Cell chosen) {
    const Outlook outlook(board);
    Choice choice;
    board.forEachMove([&](ai::nested::Move move) {
        Board next = board;
        if (next.play(move) != Fate::Open || next.winsAtOnce()) return;
        choice.push_back(outlook.traitsOf(move, next));
        if (move.cell() == chosen) std::swap(choice.front(), choice.back());
    });
    return choice;
}

std::vector<Choice> playGames(ai::Random& random) {
    std::vector<Choice> choices;
    for (int game = 0; game < kGames; ++game) {
        const auto scoring = static_cast<rules::NestedScoring>(game % 3);
        ai::Engine engine(scoring, game);
        rules::Position position(scoring);
        for (rules::Nested board(scoring); !board.outcome();) {
            const auto found = engine.analyse(position, {.nodes = kNodes});
            if (found.certain) break;
            choices.push_back(choiceOf(Board(board), found.best));
            const Cell move = random.below(kSlipOdds) == 0 ? engine.choose(position, ai::Level::Easy, {}) : found.best;
            position = position.play(move).value();
            board.place(move);
        }
    }
    std::erase_if(choices, [](const Choice& choice) { return choice.size() < 2; });
    return choices;
}

template <class Visit>
void forEachWeight(Visit visit) {
    for (std::size_t deed = 0; deed < kDeeds; ++deed) {
        for (std::size_t part = 0; part < Stake().size(); ++part) visit(deed, part);
    }
}

/// One step of gradient descent on a softmax. Returns the chance that the weights gave the chosen move.
float learn(Traits& weights, const Choice& choice, float rate) {
    std::vector<float> promises;
    float total = 0;
    for (const Traits& traits : choice) {
        float sum = 0;
        forEachWeight([&](auto deed, auto part) { sum += weights[deed][part] * traits[deed][part]; });
        total += promises.emplace_back(std::exp(sum));
    }
    for (std::size_t move = 0; move < choice.size(); ++move) {
        const float error = (move == 0 ? 1.0F : 0.0F) - (promises[move] / total);
        forEachWeight([&](auto deed, auto part) { weights[deed][part] += rate * error * choice[move][deed][part]; });
    }
    return promises.front() / total;
}

void fit() {
    ai::Random random(1);
    const auto choices = playGames(random);
    Traits weights{};
    double surprise = 0;
    for (int round = 0; round < kRounds; ++round) {
        surprise = 0;
        for (std::size_t step = 0; step < choices.size(); ++step) {
            surprise -= std::log(learn(weights, choices[random.below(choices.size())], 0.02F / (1 + round)));
        }
    }
    std::cerr << fmt::format("{} positions, cross-entropy {:.3f}\n", choices.size(), surprise / choices.size());
    for (const Stake& row : weights)
        std::cout << fmt::format("{{{:.2f}F, {:.2f}F, {:.2f}F}},\n", row[0], row[1], row[2]);
}

}  // namespace
}  // namespace noughts::bench

int main() try { noughts::bench::fit(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
