// Games of five in a row that the search plays against itself.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <vector>

#include "common/ai/random.hpp"
#include "common/games/grid/search/five/evaluator.hpp"

namespace noughts::training {

namespace five = ai::five;

/// A ply, and what the search made of the position before it.
struct Turn {
    int played = five::kNoCell;
    /// kNoCell in the random opening.
    int best = five::kNoCell;
    int value = 0;
};

/// A game up to where its result was plain, or where it was broken off.
struct Game {
    int rows = 0;
    int cols = 0;
    std::vector<Turn> turns;

    /// Its empty board.
    [[nodiscard]] rules::Grid start() const;
};

/// Plays from a random opening with so many nodes a move, and now and then tries a move that is not the best.
[[nodiscard]] Game playGame(const five::Evaluator& evaluator, std::uint64_t nodes, ai::Random& random);

/// Writes a game as one line of numbers.
std::ostream& operator<<(std::ostream& out, const Game& game);

/// Reads such a line.
std::istream& operator>>(std::istream& in, Game& game);

}  // namespace noughts::training
