// The positions from which the games of a match start.
#pragma once

#include <random>
#include <vector>

#include "client/cli/failure.hpp"
#include "common/games/position.hpp"

namespace noughts::cli {

/// Random legal moves that leave the game unfinished. A seed gives the same ones with any standard library.
[[nodiscard]] inline std::vector<Cell> randomOpening(const rules::Variant& variant, int plies,
                                                     std::mt19937_64& random) {
    constexpr int kTries = 1000;
    for (int tried = 0; tried < kTries; ++tried) {
        rules::Position position(variant);
        std::vector<Cell> moves;
        while (position.turn() && std::ssize(moves) < plies) {
            const auto legal = position.legalMoves();
            moves.push_back(legal[random() % legal.size()].cell());
            position = *position.play(moves.back());
        }
        if (position.turn()) return moves;
    }
    throw Failure("Games of this variant are over before such an opening is. Give fewer --opening-plies.");
}

}  // namespace noughts::cli
