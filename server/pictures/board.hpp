// A game for two, drawn as the browser draws it, a move at a time.
#pragma once

#include "common/rules/position.hpp"
#include "server/pictures/look.hpp"

namespace noughts::pictures {

class Board {
public:
    /// An empty board, as large as fits within `side` pixels. The picture hugs it, unless given a size.
    Board(const rules::Variant& variant, int side, Point size = {});

    /// Draws a legal move, and the small board or the line that it completes.
    void play(Cell move);

    [[nodiscard]] static Palette palette();
    [[nodiscard]] Canvas& canvas() { return canvas_; }

private:
    /// The width and height of all cells and gutters, in cells.
    [[nodiscard]] Point extent() const;

    /// The middle of a cell, in pixels.
    [[nodiscard]] Point centreOf(Cell cell) const;

    void drawMark(Side side, Point centre, double size);
    void closeSmallBoard(Cell place, rules::SmallBoard state);
    void strikeLines();

    rules::Variant variant_;
    rules::Position position_;
    double gutter_;  ///< Between small boards, in cells.
    double pitch_;   ///< Pixels to a cell.
    Canvas canvas_;
};

}  // namespace noughts::pictures
