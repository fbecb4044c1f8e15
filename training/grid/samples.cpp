#include "training/grid/samples.hpp"

#include <cmath>
#include <cstdlib>

#include "common/games/grid/search/five/threats.hpp"
#include "common/games/grid/search/value.hpp"

namespace noughts::training {

namespace {

/// The share of a position's score that comes from the rest of the game, and not from its own search: TD(lambda).
constexpr float kHindsight = 0.7F;

using PairCounts = std::array<int, five::kPairs>;

PairCounts countPairs(const five::Board& board, Side side) {
    PairCounts counts{};
    board.empty().forEach([&](int cell) {
        for (const int pair : five::pairsOf(board.star(side, cell))) ++counts[pair];
    });
    return counts;
}

/// The mover's score before each turn. What follows an experiment says nothing about the position before it.
std::vector<float> scoresOf(const Game& game) {
    std::vector<float> scores(game.turns.size());
    for (std::size_t ply = scores.size(); ply-- > 0;) {
        const Turn& turn = game.turns[ply];
        scores[ply] = 0.5F + (0.5F * std::tanh(static_cast<float>(turn.value) / (2 * five::kUnit)));
        if (ply + 1 < scores.size() && turn.played == turn.best && std::abs(turn.value) < ai::grid::kWin) {
            scores[ply] = std::lerp(scores[ply], 1 - scores[ply + 1], kHindsight);
        }
    }
    return scores;
}

PositionSample positionOf(const five::Board& board, const PairCounts& atStart, float score) {
    PositionSample sample{.score = score};
    for (const int whose : {0, 1}) {
        const PairCounts counts = countPairs(board, whose == 0 ? board.turn() : other(board.turn()));
        for (int pair = 0; pair < five::kPairs; ++pair) {
            const auto times = static_cast<std::int16_t>(counts[pair] - atStart[pair]);
            if (times != 0) sample.counts[whose].push_back({static_cast<std::uint8_t>(pair), times});
        }
    }
    return sample;
}

ChoiceSample choiceOf(const five::Board& board, int best) {
    const Side mover = board.turn();
    ChoiceSample sample{.danger = five::dangerOn(board)};
    const auto add = [&](int cell) {
        sample.options.push_back(
            {{board.kind(mover, cell), board.kind(other(mover), cell)},
             {board.offsetsFrom(board.latest(mover))[cell], board.offsetsFrom(board.latest(other(mover)))[cell]}});
    };
    const five::CellSet others = five::defences(board).value_or(board.near()) - five::CellSet::of(best);
    sample.options.reserve(others.size() + 1);
    add(best);
    others.forEach(add);
    return sample;
}

}  // namespace

void Samples::add(const Game& game) {
    // Only the board's patterns are read, so any weights will do.
    five::Board board(game.start(), five::Evaluator::trained());
    const PairCounts atStart = countPairs(board, Side::X);
    const std::vector<float> scores = scoresOf(game);
    const ai::Budget unlimited;
    ai::Meter meter(unlimited);
    for (std::size_t ply = 0; ply < game.turns.size(); ++ply) {
        const Turn& turn = game.turns[ply];
        if (ply > 0) board.place(game.turns[ply - 1].played);
        const bool mustBlock = board.count(other(board.turn()), five::Threat::Five) > 0;
        if (turn.best == five::kNoCell || mustBlock || five::plainWin(board) || five::winByFours(board, meter))
            continue;
        positions.push_back(positionOf(board, atStart, scores[ply]));
        if (turn.value > -ai::grid::kWin) choices.push_back(choiceOf(board, turn.best));
    }
}

}  // namespace noughts::training
