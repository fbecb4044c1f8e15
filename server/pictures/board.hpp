// A game for two, drawn as the browser draws it, a move at a time.
#pragma once

#include "common/games/position.hpp"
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
    /// How the kinds of board differ in a picture. Lengths are in cells.
    struct Geometry {
        int rows = 0;
        int cols = 0;
        int lineLength = 0;
        int linePart = 1;   ///< The side of what a line is made of: a cell, or a small board.
        double gutter = 0;  ///< Between small boards.
        double strike = 0;  ///< The thickness of the stroke through a line.
    };

    [[nodiscard]] static Geometry geometryOf(const rules::Variant& variant);

    /// The width and height of all cells and gutters, in cells.
    [[nodiscard]] Point extent() const;

    /// The middle of a cell, in pixels.
    [[nodiscard]] Point centreOf(Cell cell) const;

    void drawMark(Side side, Point centre, double size);
    void coverIfClosed(const rules::Nested& board, Cell place);
    void strikeLines();

    Geometry geometry_;
    rules::Position position_;
    double pitch_;  ///< Pixels to a cell.
    Canvas canvas_;
};

}  // namespace noughts::pictures
