#include "server/pictures/board.hpp"

#include <algorithm>

namespace noughts::pictures {

namespace {

constexpr double kGutter = 0.27;
constexpr double kVeil = 0.8;

Cell middleOfSmallBoard(Cell place) {
    return {(3 * place.row) + 1, (3 * place.col) + 1};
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

Board::Board(const rules::Variant& variant, int side, Point size)
    : variant_(variant),
      position_(variant),
      gutter_(std::holds_alternative<rules::NestedScoring>(variant) ? kGutter : 0),
      pitch_(pitchFor(extent(), side)),
      canvas_(backdrop({extent().x * pitch_, extent().y * pitch_}, size)) {
    for (const Cell cell : position_.legalMoves()) drawCell(canvas_, centreOf(cell), pitch_);
}

Point Board::extent() const {
    return position_.visit(
        [&](const auto& board) { return Point{board.cols() + (2 * gutter_), board.rows() + (2 * gutter_)}; });
}

Point Board::centreOf(Cell cell) const {
    const auto along = [&](int index, double cells, int pixels) {
        const int gutters = index / 3;
        return (pixels / 2.0) + ((index + 0.5 + (gutters * gutter_) - (cells / 2)) * pitch_);
    };
    return {along(cell.col, extent().x, canvas_.width()), along(cell.row, extent().y, canvas_.height())};
}

void Board::play(Cell move) {
    drawMark(position_.turn().value(), centreOf(move), pitch_);
    position_ = position_.play(move).value();
    position_.visit(Overloaded{[&](const rules::Nested& board) {
                                   const Cell place{move.row / 3, move.col / 3};
                                   if (board.smallBoard(place) != rules::SmallBoard::Open)
                                       closeSmallBoard(place, board.smallBoard(place));
                               },
                               [](const rules::Grid&) {}});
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

void Board::closeSmallBoard(Cell place, rules::SmallBoard state) {
    const Point centre = centreOf(middleOfSmallBoard(place));
    const double size = 3 * pitch_;
    canvas_.box(centre, {size / 2, size / 2}, pitch_ * 0.12, kNight, kVeil);
    if (state != rules::SmallBoard::Drawn) {
        drawMark(state == rules::SmallBoard::WonByX ? Side::X : Side::O, centre, size);
    } else if (variant_ == rules::Variant(rules::NestedScoring::DrawnCountsForBoth)) {
        const double shift = size * 0.19;
        drawMark(Side::X, {centre.x - shift, centre.y - shift}, size * 0.6);
        drawMark(Side::O, {centre.x + shift, centre.y + shift}, size * 0.6);
    }
}

void Board::strikeLines() {
    const std::vector<Cell> cells = position_.winningLine();
    const auto* shape = std::get_if<rules::GridShape>(&variant_);
    const int needed = shape != nullptr ? shape->lineLength : 3;
    const auto pointOf = [&](Cell cell) { return centreOf(shape != nullptr ? cell : middleOfSmallBoard(cell)); };
    for (const Cell first : cells) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
            const auto after = [&](int steps) {
                return Cell{first.row + (steps * step.row), first.col + (steps * step.col)};
            };
            int length = 1;
            while (std::ranges::binary_search(cells, after(length))) ++length;
            if (length < needed || std::ranges::binary_search(cells, after(-1))) continue;
            canvas_.line(pointOf(first), pointOf(after(length - 1)),
                         std::max(3.0, pitch_ * (shape != nullptr ? 0.08 : 0.22)), kStrike);
        }
    }
}

}  // namespace noughts::pictures
