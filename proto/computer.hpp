// What messages say of the computer's ladder, hints and reviews.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/model.hpp"

namespace noughts::proto {

/// One opponent of the ladder.
struct LadderStep {
    ai::Level level = ai::Level::Step1;
    std::string name;

    static void fields(auto& self, auto& field) {
        field("level", self.level);
        field("name", self.name);
    }
};

/// The ladder from its lowest step, and how many of them the receiver has beaten.
struct Ladder {
    std::string variant;
    std::vector<LadderStep> steps;
    int climbed = 0;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("steps", self.steps);
        field("climbed", self.climbed);
    }
};

/// The move that the computer would play at this ply.
struct Hint {
    int ply = 0;
    Cell move;
    std::optional<Cell> to;     ///< In the puzzle, where the piece on `move` goes.
    std::optional<int> winsIn;  ///< In a puzzle that is still a sure win, the moves that takes, this one included.

    static void fields(auto& self, auto& field) {
        field("ply", self.ply);
        field("move", self.move, GoingTo{&self.to});
        field("wins_in", self.winsIn, OmitEmpty{});
    }
};

/// How a reviewed game stood at one ply.
struct ReviewedPly {
    double score = 0.5;  ///< What X could expect: 1 is a win, 0 a loss.
    bool certain = false;
    std::optional<Cell> better;  ///< Clearly better than the move that was played next.
    std::optional<Side> turn;    ///< Who played that move.
    Rows board;
    std::optional<Rows> boards;

    static void fields(auto& self, auto& field) {
        field("score", self.score);
        field("certain", self.certain);
        field("better", self.better);
        field("turn", self.turn);
        field("board", self.board);
        field("boards", self.boards, OmitEmpty{});
    }
};

/// A finished game, judged.
struct Review {
    std::vector<ReviewedPly> plies;  ///< The start, and then one for each move.
    std::optional<int> losingPly;

    static void fields(auto& self, auto& field) {
        field("plies", self.plies);
        field("losing_ply", self.losingPly);
    }
};

}  // namespace noughts::proto
