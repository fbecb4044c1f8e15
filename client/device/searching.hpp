// The requests that take time. The page sends them to an instance of their own, which it can end at any moment.
#pragma once

#include "client/device/game.hpp"
#include "proto/games/computer.hpp"

namespace noughts::device {

/// One way to go on from a position.
struct FoundLine {
    static constexpr std::string_view kAbout = "Moves that the computer expects, and what X can expect after them.";
    std::vector<Cell> moves;
    double score = 0.5;
    bool certain = false;

    static void fields(auto& self, auto& field) {
        field("moves", self.moves);
        field("score", self.score);
        field("certain", self.certain);
    }
};

/// What one search of the analysis board has found.
struct FoundLines {
    static constexpr std::string_view kAbout = "The best lines from a position, with the mover's best first.";
    std::vector<FoundLine> lines;

    static void fields(auto& self, auto& field) { field("lines", self.lines); }
};

/// The computer's move, with the seed `random`. It builds on the last search of this instance, so an instance must
/// serve only one game. The field `nodes` sets a limit that makes the search repeatable, in place of the time.
[[nodiscard]] Checked<proto::Hint> think(const Game& game, Fields& fields);

/// Advice for the person to move. In a game for two, it reports its progress to the page.
[[nodiscard]] Checked<proto::Hint> hint(const Game& game, Fields& fields);

/// Judges a finished game for two, and reports its progress to the page.
[[nodiscard]] Checked<proto::Review> review(const Game& game);

/// The best three lines after the `moves` of a `variant`, found in `ms` milliseconds or with `nodes` each. It builds on
/// the last search of this instance, so an instance must serve only one variant.
[[nodiscard]] Checked<FoundLines> lines(Fields& fields);

/// The puzzle of `seed`, or the first from there on that has the `difficulty`.
[[nodiscard]] Checked<proto::Puzzle> newPuzzle(Fields& fields);

}  // namespace noughts::device
