#include "server/pictures/board.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace noughts::pictures {

namespace {

constexpr BySide<Rgb> kMarks{{0xf9, 0xd0, 0x70}, {0x7b, 0xa3, 0xde}};
constexpr Rgb kNight{0x1d, 0x21, 0x42};
constexpr Rgb kCell{0x2e, 0x34, 0x62};
constexpr Rgb kStrike{0xff, 0xfd, 0xf9};

// In pixels: the board's dark edge, and the sky round it.
constexpr double kRim = 10;
constexpr double kMargin = kRim + 18;

constexpr double kGutter = 0.27;
constexpr double kVeil = 0.8;

Rgb sky(double share) {
    constexpr std::array<Rgb, 3> kStops{{{0xdf, 0x9b, 0xd0}, {0x8f, 0xc2, 0xe1}, {0xa7, 0xe2, 0xaf}}};
    return share < 0.5 ? mix(kStops[0], kStops[1], 2 * share) : mix(kStops[1], kStops[2], (2 * share) - 1);
}

Cell middleOfSmallBoard(Cell place) {
    return {(3 * place.row) + 1, (3 * place.col) + 1};
}

}  // namespace

std::vector<Rgb> palette() {
    std::vector<Rgb> colours;
    const auto addRamp = [&](int count, auto colourAt) {
        for (int step = 0; step < count; ++step) colours.push_back(colourAt(step / (count - 1.0)));
    };
    const auto addEdge = [&](int count, Rgb from, Rgb to) {
        addRamp(count, [&](double share) { return mix(from, to, share); });
    };
    addRamp(96, sky);
    for (const double share : {0.0, 0.5, 1.0}) addEdge(8, kNight, sky(share));
    addEdge(8, kNight, kCell);
    addEdge(12, kCell, kStrike);
    for (const Side side : kSides) {
        addEdge(24, kNight, kMarks[side]);
        addEdge(16, kCell, kMarks[side]);
        addEdge(8, kStrike, kMarks[side]);
    }
    return colours;
}

Board::Board(const rules::Variant& variant, int side, Point size)
    : variant_(variant),
      position_(variant),
      gutter_(std::holds_alternative<rules::NestedScoring>(variant) ? kGutter : 0),
      pitch_(std::floor((side - (2 * kMargin)) / std::max(extent().x, extent().y))),
      canvas_(static_cast<int>(std::max(size.x, (extent().x * pitch_) + (2 * kMargin))),
              static_cast<int>(std::max(size.y, (extent().y * pitch_) + (2 * kMargin))), sky) {
    canvas_.box({canvas_.width() / 2.0, canvas_.height() / 2.0},
                {(extent().x * pitch_ / 2) + kRim, (extent().y * pitch_ / 2) + kRim}, 2 * kRim, kNight);
    const double half = (pitch_ / 2) - std::max(1.0, std::round(pitch_ * 0.035));
    for (const Cell cell : position_.legalMoves()) canvas_.box(centreOf(cell), {half, half}, pitch_ * 0.12, kCell);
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
    position_.visit(Match{[&](const rules::Nested& board) {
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
