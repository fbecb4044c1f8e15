#include "server/core/tournaments/openings.hpp"

#include <algorithm>
#include <cmath>

#include "common/ai/engine.hpp"
#include "common/ai/random.hpp"

namespace noughts::core {

namespace {

int cellsOf(const rules::Variant& variant) {
    constexpr int kNestedCells = 81;
    const auto* grid = std::get_if<rules::GridShape>(&variant);
    return grid != nullptr ? grid->rows * grid->cols : kNestedCells;
}

/// Marks that are strewn over a large grid would not bear on the game, so they stay in the middle seven lines.
bool isNearTheMiddle(const rules::Variant& variant, Cell cell) {
    constexpr int kWidth = 7;
    const auto* grid = std::get_if<rules::GridShape>(&variant);
    const auto isWithin = [](int line, int lines) { return std::abs((2 * line) + 1 - lines) <= kWidth; };
    return grid == nullptr || grid->gravity || (isWithin(cell.row, grid->rows) && isWithin(cell.col, grid->cols));
}

/// Plays them on `position`, and stops early if every move would end the game.
std::vector<Cell> randomMoves(const rules::Variant& variant, int plies, ai::Random& random, rules::Position& position) {
    std::vector<Cell> moves;
    while (std::ssize(moves) < plies) {
        std::vector<Move> legal = position.legalMoves();
        std::erase_if(legal, [&](const Move& move) {
            return !isNearTheMiddle(variant, move.cell()) || position.play(move)->outcome();
        });
        if (legal.empty()) break;
        moves.push_back(legal.at(random.below(static_cast<unsigned>(legal.size()))).cell());
        position = position.play(moves.back()).value();
    }
    return moves;
}

}  // namespace

int longestOpening(const rules::Variant& variant) {
    return cellsOf(variant) / 2;
}

int usualOpening(const rules::Variant& variant) {
    constexpr int kPlies = 4;
    return std::min(kPlies, longestOpening(variant) / 2);
}

std::vector<Cell> evenOpening(const rules::Variant& variant, int plies, std::uint64_t seed) {
    // This runs on the main thread, so it may take only a few milliseconds. On a small board, a node costs less, and a
    // few moves decide more.
    constexpr int kMostTries = 64;
    const std::uint64_t nodesOfATry = std::clamp(2'000'000 / (cellsOf(variant) * cellsOf(variant)), 200, 4000);
    const std::uint64_t nodesInAll = 8 * nodesOfATry;
    constexpr std::size_t kBytesOfASearch = std::size_t{64} << 10U;
    constexpr double kEvenEnough = 0.1;

    ai::Random random(seed);
    ai::Engine engine(variant, seed, kBytesOfASearch);
    std::vector<Cell> best;
    double bestLead = 1;
    std::uint64_t nodes = 0;
    for (int tried = 0; tried < kMostTries && nodes < nodesInAll && bestLead > kEvenEnough; ++tried) {
        rules::Position position(variant);
        std::vector<Cell> moves = randomMoves(variant, plies, random, position);
        const ai::Analysis found = engine.analyse(position, {.nodes = nodesOfATry});
        nodes += found.nodes;
        if (const double lead = std::abs(found.score - 0.5); lead < bestLead) {
            bestLead = lead;
            best = std::move(moves);
        }
    }
    return best;
}

}  // namespace noughts::core
