// Checks of the prover that use only the rules.
#pragma once

#include <algorithm>

#include "common/tactics/prover.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {

/// The empty cells, apart from those of closed small boards. With up to about 15, the plain solver is quick.
inline int cellsLeftIn(const rules::Position& position) {
    const auto inNested = [](const rules::Nested& board) {
        int cells = 0;
        for (int cell = 0; cell < 81; ++cell) {
            const bool isOpen = board.smallBoard({cell / 27, cell % 9 / 3}) == rules::SmallBoard::Open;
            cells += isOpen && !board.at({cell / 9, cell % 9}) ? 1 : 0;
        }
        return cells;
    };
    const auto inGrid = [](const rules::Grid& board) { return (board.rows() * board.cols()) - board.ply(); };
    return position.visit(Overloaded{inNested, inGrid, [](const rules::Missile&) { return 0; }});
}

/// Whether `side` wins within this many of its moves, by trying every move of both sides.
inline bool plainlyWinsIn(const rules::Position& position, Side side, int moves) {
    if (const auto outcome = position.outcome()) return outcome->winner == side;
    const bool isToMove = position.turn() == side;
    if (isToMove && moves == 0) return false;
    const auto wins = [&](const Move& move) {
        return plainlyWinsIn(position.play(move).value(), side, isToMove ? moves - 1 : moves);
    };
    const std::vector<Move> legal = position.legalMoves();
    return isToMove ? std::ranges::any_of(legal, wins) : std::ranges::all_of(legal, wins);
}

/// Whether the prover's moves win for `side` within `moves`, against every legal move at every turn of the other side.
/// Only the rules say that a game is won, so a wrong proof cannot pass.
inline bool winsAgainstEverything(const rules::Position& position, Side side, int moves, tactics::Prover& prover) {
    if (const auto outcome = position.outcome()) return outcome->winner == side;
    if (position.turn() != side) {
        return std::ranges::all_of(position.legalMoves(), [&](const Move& move) {
            return winsAgainstEverything(position.play(move).value(), side, moves, prover);
        });
    }
    // Most defences lose at once, which the rules show sooner than the prover does.
    if (moves > 0 && plainlyWinsIn(position, side, 1)) return true;
    prover.allow(tactics::kPlayNodes);
    const auto win = prover.quickestWin(position, moves);
    return win && winsAgainstEverything(position.play(win->move).value(), side, moves - 1, prover);
}

}  // namespace noughts::test
