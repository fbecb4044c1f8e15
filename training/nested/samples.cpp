#include "training/nested/samples.hpp"

#include "common/games/nested/search/search.hpp"

namespace noughts::training {

namespace {

/// A search judges many positions that good play never reaches, so the games must stray into them too.
constexpr int kMostRandomOpeningPlies = 6;
constexpr unsigned kPercentRandom = 4;
constexpr unsigned kPercentSecondBest = 6;

/// The share of a position's score that comes from the rest of the game. The remainder is its own search's.
constexpr float kHindsight = 0.7F;

constexpr std::size_t kTableBytes = std::size_t{256} << 10;

struct Ply {
    Sample sample;
    /// Whether the game's course says anything more about this position.
    bool leadsOn = false;
    bool isWanted = false;
};

Cell randomMove(const rules::Nested& position, ai::Random& random) {
    std::vector<Cell> moves;
    position.forEachLegal([&](Cell move) { moves.push_back(move); });
    return moves[random.below(moves.size())];
}

std::vector<Ply> playGame(ai::nested::Search search, rules::Nested position, const ai::Budget& budget,
                          ai::Random& random) {
    const auto find = [&](ai::Barred barred) {
        ai::Meter meter(budget);
        return search.run(position, meter, barred);
    };
    const int opening = 1 + static_cast<int>(random.below(kMostRandomOpeningPlies));
    std::vector<Ply> plies;
    while (!position.outcome()) {
        const ai::Finding best = find({});
        const unsigned chance = random.below(100);
        Cell move = best.move;
        if (position.ply() < opening || chance < kPercentRandom) {
            move = randomMove(position, random);
        } else if (chance < kPercentRandom + kPercentSecondBest && position.legalCount() > 1) {
            move = find({&best.move, 1}).move;
        }
        const ai::nested::Board board(position);
        const Sample sample{ai::nested::FeatureTable::get().ofAll(board, board.turn()), destinationRowOf(board),
                            static_cast<float>(best.score)};
        // The search never asks the network about a win in one.
        plies.push_back({sample, move == best.move && !best.certain, !board.winsAtOnce()});
        position.place(move);
    }
    return plies;
}

}  // namespace

std::vector<Sample> selfPlay(const ai::nested::Network& network, rules::NestedScoring scoring, std::uint64_t nodes,
                             std::size_t count, ai::Random& random) {
    std::vector<Sample> samples;
    while (samples.size() < count) {
        auto plies = playGame({network, random.bits(), kTableBytes}, rules::Nested(scoring), {.nodes = nodes}, random);
        for (std::size_t ply = plies.size(); ply-- > 0;) {
            float& score = plies[ply].sample.score;
            if (plies[ply].leadsOn && ply + 1 < plies.size()) {
                score += kHindsight * (1 - plies[ply + 1].sample.score - score);
            }
            if (plies[ply].isWanted) samples.push_back(plies[ply].sample);
        }
    }
    return samples;
}

}  // namespace noughts::training
