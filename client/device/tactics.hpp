// What the pages of tactics ask. All but the rating take time, and hold a `variant` and `moves`.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/device/fields.hpp"

namespace noughts::device {

/// What comes of a solver's move.
struct JudgedMove {
    static constexpr std::string_view kAbout = "Whether a move wins, and if so the longest defence.";
    std::optional<bool> wins;      ///< Nothing if neither answer is proved.
    std::optional<Cell> reply;     ///< Nothing unless the move wins and the game goes on.
    std::optional<int> movesLeft;  ///< The solver's after the reply, if that is known.

    static void fields(auto& self, auto& field) {
        field("wins", self.wins);
        field("reply", self.reply);
        field("moves_left", self.movesLeft);
    }
};

/// A move that wins, in the position after `ply` moves.
struct WinningMove {
    static constexpr std::string_view kAbout = "The quickest win in a position.";
    int ply = 0;
    Cell move;
    int length = 0;  ///< The winner's moves, this one included.

    static void fields(auto& self, auto& field) {
        field("ply", self.ply);
        field("move", self.move);
        field("length", self.length);
    }
};

/// The tactics in a game.
struct MissedWins {
    static constexpr std::string_view kAbout = "The only winning moves that a side missed, in order.";
    std::vector<WinningMove> missed;

    static void fields(auto& self, auto& field) { field("missed", self.missed); }
};

/// How good a solver is at one game's tactics.
struct SolversRating {
    static constexpr std::string_view kAbout = "A rating, and what the last tactic did to it.";
    int rating = 0;
    int change = 0;

    static void fields(auto& self, auto& field) {
        field("rating", self.rating);
        field("change", self.change);
    }
};

/// Judges the field `move`, which is played after the moves.
[[nodiscard]] Checked<JudgedMove> judgeTacticMove(Fields& fields);

/// Refuses if no win is proved for the side to move.
[[nodiscard]] Checked<WinningMove> solveTactic(Fields& fields);

/// Looks at the moves of `side` from `start_ply` on.
[[nodiscard]] Checked<MissedWins> findMissedWins(Fields& fields);

/// The field `tries` has three numbers for each try, oldest first: the tactic's rating, 1 if it was solved or else 0,
/// and the whole days since the try before.
[[nodiscard]] Checked<SolversRating> rateSolver(Fields& fields);

}  // namespace noughts::device
