// A position, which games show and an error may carry.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/shared/fields.hpp"

namespace noughts::proto {

inline constexpr Named kVariantName{"Variant",
                                    "A name from variant.list, or a custom grid: grid-RxC-K or grid-RxC-K-M."};

/// Rows of equal length, kept as one string and sent as one string a row.
struct Rows {
    std::string cells;
    std::size_t width = 1;
};

inline constexpr Pattern kSmallBoards{"^[.xo=]{3}$"};

struct Position {
    static constexpr std::string_view kAbout = "A board, whose turn it is, and the legal moves.";
    int ply = 0;
    std::optional<Side> turn;
    Rows board;
    std::vector<Move> legal;
    std::optional<Rows> boards;
    std::optional<Cell> launcher;
    std::optional<Cell> missile;

    [[nodiscard]] bool isPuzzle() const { return board.cells.find('S') != std::string::npos; }

    static void fields(auto& self, auto& field) {
        field("ply", self.ply);
        field("turn", self.turn);
        field("board", self.board, Pattern{"^([.xo]+|[.#SCP]{6})$"},
              "One string a row, of x, o and dots. In the puzzle # is a hole, S the sphere, C the cube and P the "
              "cylinder.");
        field("legal", self.legal);
        field("boards", self.boards, OmitEmpty{}, kSmallBoards, "The small boards of a 9x9 game; = is drawn.");
        const OnlyIf inPuzzle{self.isPuzzle()};
        field("launcher", self.launcher, inPuzzle, "Only in the puzzle.");
        field("missile", self.missile, inPuzzle, "Only in the puzzle.");
    }
};

}  // namespace noughts::proto
