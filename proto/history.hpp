// What messages say of how a game and a series went.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/model.hpp"

namespace noughts::proto {

/// One move, with all that a client needs to draw the board after it.
struct ReplayedMove {
    Side by = Side::X;
    Cell move;
    std::optional<Rows> boards;        ///< The small boards of a 9x9 game.
    std::optional<Cell> to;            ///< In the puzzle, where the piece on `move` goes.
    std::optional<Position> position;  ///< In the puzzle, after the move, with no turn or legal moves.
    std::optional<std::vector<Cell>> flight;

    static void fields(auto& self, auto& field) {
        field("by", self.by);
        field("move", self.move, GoingTo{&self.to});
        field("boards", self.boards, OmitEmpty{});
        field("position", self.position, OmitEmpty{});
        field("flight", self.flight, OmitEmpty{});
    }
};

/// A game's moves so far.
struct Replay {
    std::vector<ReplayedMove> moves;

    static void fields(auto& self, auto& field) { field("moves", self.moves); }
};

/// A finished game of a series.
struct Round {
    std::string id;
    std::optional<Side> winner;  ///< Where the winner sits in the game that was asked about.
    Reason reason = Reason::Full;
    int winnersMoves = 0;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("winner", self.winner);
        field("reason", self.reason);
        field("winners_moves", self.winnersMoves);
    }
};

/// The games of a series that count, oldest first.
struct Rounds {
    std::vector<Round> rounds;

    static void fields(auto& self, auto& field) { field("rounds", self.rounds); }
};

}  // namespace noughts::proto
