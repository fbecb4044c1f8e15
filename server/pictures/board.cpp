#include "server/pictures/board.hpp"

#include <algorithm>

namespace noughts::pictures {

namespace {

constexpr double kVeil = 0.8;

/// The middle cell of the square at `place`, on a board that is divided into squares of this side.
Cell middleOf(Cell place, int side) {
    return {(side * place.row) + (side / 2), (side * place.col) + (side / 2)};
}

}  // namespace

Palette Board::palette() {
    Palette colours = backdropPalette();
    addEdge(colours, 12, kCell, kStrike);
    for (const Side side : kSides) {
        addEdge(colours, 24, kNight, kMarks[side]);
        addEdge(colours, 16, kCell, kMarks[side]);
        addEdge(colours, 8, kStrike, kMarks[side]);
    }
    return colours;
}

Board::Geometry Board::geometryOf(const rules::Variant& variant) {
    const auto ofGrid = [](const rules::GridShape& shape) {
        return Geometry{.rows = shape.rows, .cols = shape.cols, .lineLength = shape.lineLength, .strike = 0.08};
    };
    const auto ofNested = [](rules::NestedScoring) {
        return Geometry{.rows = 9, .cols = 9, .lineLength = 3, .linePart = 3, .gutter = 0.27, .strike = 0.22};
    };
    const auto ofPuzzle = [](const rules::Puzzle&) -> Geometry { brokenInvariant("PuzzleBoard draws the puzzle"); };
    return std::visit(Overloaded{ofGrid, ofNested, ofPuzzle}, variant);
}

Board::Board(const rules::Variant& variant, int side, Point size)
    : geometry_(geometryOf(variant)),
      position_(variant),
      pitch_(pitchFor(extent(), side)),
      canvas_(backdrop({extent().x * pitch_, extent().y * pitch_}, size)) {
    for (int row = 0; row < geometry_.rows; ++row) {
        for (int col = 0; col < geometry_.cols; ++col) drawCell(canvas_, centreOf({row, col}), pitch_);
    }
}

Point Board::extent() const {
    return {geometry_.cols + (2 * geometry_.gutter), geometry_.rows + (2 * geometry_.gutter)};
}

Point Board::centreOf(Cell cell) const {
    const auto along = [&](int index, double cells, int pixels) {
        const int gutters = index / 3;
        return (pixels / 2.0) + ((index + 0.5 + (gutters * geometry_.gutter) - (cells / 2)) * pitch_);
    };
    return {along(cell.col, extent().x, canvas_.width()), along(cell.row, extent().y, canvas_.height())};
}

void Board::play(Cell move) {
    drawMark(position_.turn().value(), centreOf(move), pitch_);
    position_ = position_.play(move).value();
    position_.visit(Overloaded{[&](const rules::Nested& board) { coverIfClosed(board, {move.row / 3, move.col / 3}); },
                               [](const rules::Grid&) {}, [](const rules::Missile&) {}});
    strikeLines();
}

void Board::drawMark(Side side, Point centre, double size) {
    const double thickness = size * 0.13;
    if (side == Side::O) {
        canvas_.ring(centre, size * 0.27, thickness, kMarks.o);
        return;
    }
    const double arm = size * 0.24;
    for (const double lean : {-arm, arm}) {
        canvas_.line({centre.x - lean, centre.y - arm}, {centre.x + lean, centre.y + arm}, thickness, kMarks.x);
    }
}

void Board::coverIfClosed(const rules::Nested& board, Cell place) {
    const rules::SmallBoard state = board.smallBoard(place);
    if (state == rules::SmallBoard::Open) return;
    const Point centre = centreOf(middleOf(place, 3));
    const double size = 3 * pitch_;
    canvas_.box(centre, {size / 2, size / 2}, pitch_ * 0.12, kNight, kVeil);
    if (state != rules::SmallBoard::Drawn) {
        drawMark(state == rules::SmallBoard::WonByX ? Side::X : Side::O, centre, size);
    } else if (board.scoring() == rules::NestedScoring::DrawnCountsForBoth) {
        const double shift = size * 0.19;
        drawMark(Side::X, {centre.x - shift, centre.y - shift}, size * 0.6);
        drawMark(Side::O, {centre.x + shift, centre.y + shift}, size * 0.6);
    }
}

void Board::strikeLines() {
    const std::vector<Cell> cells = position_.winningLine();
    const auto pointOf = [&](Cell place) { return centreOf(middleOf(place, geometry_.linePart)); };
    for (const Cell first : cells) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
            const auto after = [&](int steps) {
                return Cell{first.row + (steps * step.row), first.col + (steps * step.col)};
            };
            int length = 1;
            while (std::ranges::binary_search(cells, after(length))) ++length;
            if (length < geometry_.lineLength || std::ranges::binary_search(cells, after(-1))) continue;
            canvas_.line(pointOf(first), pointOf(after(length - 1)), std::max(3.0, pitch_ * geometry_.strike), kStrike);
        }
    }
}

}  // namespace noughts::pictures
