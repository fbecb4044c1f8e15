#include "common/games/grid/search/five/search.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/games/grid/search/continuation.hpp"
#include "common/games/grid/search/five/alpha_beta.hpp"
#include "common/games/grid/search/value.hpp"
#include "common/invariant.hpp"

namespace noughts::ai::five {

namespace {

/// On a narrower or smaller grid both searches draw nearly every game, and the general one can prove it.
constexpr int kNarrowest = 6;
constexpr int kFewestCells = 70;

/// Endings get one part in so many of the memory.
constexpr std::size_t kMemoryParts = 8;

}  // namespace

bool Search::suits(rules::GridShape shape) {
    return shape.lineLength == 5 && shape.marksPerTurn == 1 && !shape.gravity &&
           std::min(shape.rows, shape.cols) >= kNarrowest && shape.rows * shape.cols >= kFewestCells;
}

Search::Search(rules::GridShape shape, std::uint64_t seed, std::size_t maxBytes)
    : ending_(shape, seed, maxBytes / kMemoryParts), table_(maxBytes - (maxBytes / kMemoryParts)), random_(seed) {
    invariant(suits(shape), "the patterns are those of five in a row, with one mark a turn");
}

Finding Search::run(const rules::Grid& position, Meter& meter, Barred barred) {
    Board board(position, Evaluator::trained());
    if (board.liveCells() <= kLiveCellsOfAnEnding) return ending_.run(position, meter, barred);

    CellSet barredCells;
    for (const Cell move : barred) barredCells.add(numberOf(move));
    AlphaBeta search(board, table_, meter, random_);
    const auto [cell, value] = search.choose(barredCells);
    const auto replyTo = [&](Cell move) {
        board.place(numberOf(move));
        const auto reply = search.expectedCell();
        return reply ? std::optional(cellAt(*reply)) : std::nullopt;
    };
    return {cellAt(cell), grid::expectation(value), std::abs(value) >= grid::kWin,
            grid::continuationAfter(position, cellAt(cell), replyTo)};
}

}  // namespace noughts::ai::five
