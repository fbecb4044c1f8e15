#include "client/desktop/board/board.hpp"

#include <cmath>

#include "client/desktop/art/artwork.hpp"

namespace noughts::desktop {

namespace {

std::optional<Side> sideOf(char symbol) {
    return proto::valueNamed<Side>({&symbol, 1});
}

std::optional<Cell> unsentCell(const ShownPosition& shown) {
    if (!shown.unsent || !shown.move) return std::nullopt;
    return shown.move->to.value_or(shown.move->cell());
}

/// Dims the cell, and gives it a broken ring.
void drawUnsent(Scene& scene, const BoardLayout& layout, const Board& board) {
    const auto cell = unsentCell(board.shown);
    if (!cell) return;
    const double radius = layout.pitch * 0.13;
    scene.fill(layout.tile(*cell), boardStyle(board.appearance).night.faded(0.6), radius);
    scene.ring(layout.tile(*cell), kWhite, radius, layout.ring(), 2.5 * layout.ring());
}

struct Pointing {
    std::optional<Cell> at;      ///< Where the move that is pointed at would go.
    std::optional<Rect> ringed;  ///< The cell or column that has the keyboard's focus.
};

/// The cell that is chosen by pointing at this one. With gravity, that is the landing cell of its column.
Cell targetOf(const Board& board, Cell cell) {
    return board.shape.gravity ? sdk::landingCell(board.shown.position, cell.col).value_or(cell) : cell;
}

/// Adds a control for each cell, or with gravity for each column.
Pointing addControls(Scene& scene, const BoardLayout& layout, const Board& board) {
    const proto::Position& position = board.shown.position;
    const bool byColumn = board.shape.gravity;
    const Cell middle =
        targetOf(board, {byColumn ? 0 : rowCount(position.board) / 2, static_cast<int>(position.board.width / 2)});
    const Cell first = position.legal.empty() || among(position.legal, middle) ? middle : position.legal.front().cell();
    Pointing pointing;
    for (const Cell each : cellsOf(position.board)) {
        if (byColumn && each.row > 0) break;
        const Cell cell = targetOf(board, each);
        const Rect box = byColumn ? layout.column(cell.col) : layout.cell(cell);
        const bool playable = isPlayable(board, cell);
        std::string value(1, symbolAt(position.board, each));
        for (int row = 1; byColumn && row < rowCount(position.board); ++row)
            value += symbolAt(position.board, {row, cell.col});
        if (playable) value += " playable";
        if (unsentCell(board.shown) == cell) value += " unsent";
        const ControlState touch =
            scene.add({.label = asIs(byColumn ? "column " + std::to_string(cell.col + 1) : cellName(cell)),
                       .value = value,
                       .box = box,
                       .press = [choose = board.choose, cell] { choose(cell); },
                       .preferred = cell == first,
                       .onBoard = true});
        if (touch.ringed) pointing.ringed = box;
        if (playable && (scene.input->byKeyboard ? touch.ringed : touch.hovered)) pointing.at = cell;
    }
    return pointing;
}

/// The newest mark draws itself, or with gravity falls from the top row.
void drawNewMark(Scene& scene, const BoardLayout& layout, const Board& board, Cell cell, Side side) {
    if (!board.shape.gravity) return drawMark(scene, layout.cell(cell), side, board.appearance, board.shown.movedAt);
    const double time = scene.progress(board.shown.movedAt, 0.15 * std::sqrt(cell.row + 1));
    drawMark(scene, layout.cell(cell).moved(0, (time * time - 1) * cell.row * layout.pitch), side, board.appearance);
}

void drawSmallBoards(Scene& scene, const BoardLayout& layout, const Board& board, std::optional<Cell> pointedAt) {
    const ShownPosition& shown = board.shown;
    const proto::Position& position = shown.position;
    const Cells sentTo = pointedAt ? destinationsOf(position, *pointedAt) : Cells{};
    const double ring = layout.ring();
    for (const Cell small : cellsOf(*position.boards)) {
        const Rect box = layout.smallBoard(small);
        const double radius = box.w * 0.06;
        const char state = symbolAt(*position.boards, small);
        const Seconds since = shown.move && smallBoardOf(shown.move->cell()) == small ? shown.movedAt + 0.2 : kLongAgo;
        if (state != '.')
            scene.fill(box, boardStyle(board.appearance).night.faded(0.74 * scene.ease(since, 0.2)), radius);
        if (const auto winner = sideOf(state)) drawMark(scene, box, *winner, board.appearance, since);
        if (state == '=' && board.shape.drawnCountsForBoth) {
            drawMark(scene, box.scaled(0.66).moved(-0.19 * box.w, -0.19 * box.w), Side::X, board.appearance, since);
            drawMark(scene, box.scaled(0.66).moved(0.19 * box.w, 0.19 * box.w), Side::O, board.appearance, since);
        } else if (state == '=') {
            scene.draw({.box = box,
                        .path = "M30 39h40M30 61h40",
                        .stroke = rgb(0xc5c7e4),
                        .width = 13,
                        .drawn = scene.ease(since, 0.2)});
        }
        const bool open =
            std::ranges::any_of(position.legal, [&](const Move& move) { return smallBoardOf(move.cell()) == small; });
        const Colour lit = board.mover == Side::X ? kGold : kPaleBlue;
        if (open) scene.ring(box.inset(-ring), board.mover ? lit : rgb(0x8d93c4), radius + ring, ring);
        if (!among(sentTo, small)) continue;
        scene.fill(box, kPink.faded(0.15), radius);
        scene.ring(box.inset(-2 * ring), kPink, radius + 2 * ring, ring, 2.5 * ring);
    }
}

void drawStrikes(Scene& scene, const BoardLayout& layout, const Board& board) {
    const bool nested = board.shown.position.boards.has_value();
    const double pitch = layout.pitch * (nested ? 2.4 : 1);
    for (const auto& [first, last] : runsAmong(board.shown.line, std::max(2, board.shape.line))) {
        const Point from = (nested ? layout.smallBoard(first) : layout.cell(first)).centre();
        const Point to = (nested ? layout.smallBoard(last) : layout.cell(last)).centre();
        const double length = std::hypot(to.x - from.x, to.y - from.y) + 0.7 * pitch;
        // A level line across a square that is turned to lie along the run.
        Figure strike{.box = Rect::around({(from.x + to.x) / 2, (from.y + to.y) / 2}, length),
                      .path = "M0 50h100",
                      .drawn = scene.ease(board.shown.endedAt + 0.25, 0.4),
                      .turn = std::atan2(to.y - from.y, to.x - from.x)};
        for (const auto& [colour, width] : {std::pair(kNight.faded(0.5), 16), {kWhite, 11}}) {
            strike.stroke = colour;
            strike.width = width * pitch / length;
            scene.draw(strike);
        }
    }
}

void drawMarks(Scene& scene, const BoardLayout& layout, const Board& board, std::optional<Cell> pointedAt) {
    const ShownPosition& shown = board.shown;
    const proto::Position& position = shown.position;
    for (const Cell cell : cellsOf(position.board)) {
        drawCell(scene, layout.tile(cell), boardStyle(board.appearance), isPlayable(board, cell));
        const auto side = sideOf(symbolAt(position.board, cell));
        const bool isLast = shown.move && shown.move->cell() == cell;
        if (side)
            isLast ? drawNewMark(scene, layout, board, cell, *side)
                   : drawMark(scene, layout.cell(cell), *side, board.appearance);
    }
    if (pointedAt) {
        if (board.shape.gravity) scene.fill(layout.column(pointedAt->col), kWhite.faded(0.1), layout.pitch * 0.13);
        scene.fill(layout.tile(*pointedAt).scaled(0.2), boardStyle(board.appearance).lit, 0);
        drawMark(scene, layout.cell(*pointedAt), *board.mover, board.appearance, kLongAgo, 0.55);
    }
    if (position.boards) drawSmallBoards(scene, layout, board, pointedAt);
    for (const Cell cell : shown.turnMarks.empty() && shown.move ? Cells{shown.move->cell()} : shown.turnMarks) {
        if (!shown.unsent) scene.ring(layout.tile(cell), kWhite.faded(0.87), layout.pitch * 0.13, layout.ring());
    }
    drawStrikes(scene, layout, board);
    for (const Move& hint : board.hints) {
        scene.fill(layout.tile(hint.cell()), kGreen, layout.pitch * 0.13);
        drawIcon(scene, layout.tile(hint.cell()).scaled(0.72), "bulb", kInk, kGold);
    }
}

proto::Position sampleGrid(proto::BoardShape shape) {
    // A corner of a large board reads better than all of it.
    constexpr int kLargestWhole = 7;
    if (std::max(shape.rows, shape.cols) > kLargestWhole) shape.rows = shape.cols = std::max(1, shape.line + 1);
    proto::Position position = emptyPosition(shape);
    for (int i = 0; i < shape.line; ++i) {
        const Cell cell = shape.gravity ? Cell{shape.rows - 1 - i, i + 1} : Cell{i, i};
        put(position.board, cell, 'x');
        for (int row = cell.row + 1; shape.gravity && row < shape.rows; ++row)
            put(position.board, {row, cell.col}, 'o');
        if (!shape.gravity && i + 1 < shape.line) put(position.board, {i, i + 1}, 'o');
    }
    return position;
}

proto::Position samplePosition(const proto::BoardShape& shape) {
    proto::Position position = emptyPosition(shape);
    switch (shape.kind) {
        case proto::KindOfBoard::Grid:
            return sampleGrid(shape);
        case proto::KindOfBoard::Missile:
            return {.board = {"....#.CSP", 3}, .launcher = Cell{0, 2}};
        case proto::KindOfBoard::Nested:
            position.boards->cells = shape.drawnCountsForBoth ? "xo..=...x"
                                     : shape.countDecides     ? "xoxox.xxo"
                                                              : "o...=.x.o";
    }
    return position;
}

}  // namespace

Rect BoardLayout::cell(Cell at) const {
    const Cell small = smallBoardOf(at);
    return {face.x + at.col * pitch + small.col * gutter, face.y + at.row * pitch + small.row * gutter, pitch, pitch};
}

bool isPlayable(const Board& board, Cell cell) {
    const proto::Position& position = board.shown.position;
    if (!board.mover) return false;
    if (among(position.legal, cell)) return true;
    return board.picked && std::ranges::count(position.legal, Move(*board.picked, cell)) > 0;
}

Size fitted(const proto::Rows& board, Size room) {
    const Size cells{std::max(1.0, static_cast<double>(board.width)),
                     std::max(1.0, static_cast<double>(rowCount(board)))};
    // The frame takes the same width on all four sides.
    const double frame = std::max(cells.w, cells.h) * 0.036 / (1 - 0.036);
    const double pitch = std::min(room.w / (cells.w + frame), room.h / (cells.h + frame));
    return {(cells.w + frame) * pitch, (cells.h + frame) * pitch};
}

void drawBoard(Scene& scene, Rect box, const Board& board) {
    const proto::Position& position = board.shown.position;
    const double across = std::max(1.0, static_cast<double>(position.board.width));
    BoardLayout layout{drawFrame(scene, box, box.w / across, boardStyle(board.appearance))};
    layout.gutter = position.boards ? layout.face.w * 0.03 : 0;
    layout.pitch = (layout.face.w - 2 * layout.gutter) / across;
    const Pointing pointing = board.choose ? addControls(scene, layout, board) : Pointing{};
    switch (board.shape.kind) {
        case proto::KindOfBoard::Grid:
        case proto::KindOfBoard::Nested:
            drawMarks(scene, layout, board, pointing.at);
            break;
        case proto::KindOfBoard::Missile:
            drawPuzzle(scene, layout, board, pointing.at);
    }
    drawUnsent(scene, layout, board);
    if (!pointing.ringed) return;
    scene.ring(pointing.ringed->inset(-4), kNight, layout.pitch * 0.18 + 2, 6);
    scene.ring(pointing.ringed->inset(-2.5), kGreen, layout.pitch * 0.18, 3);
}

View thumbnail(const proto::BoardShape& shape, const proto::Position& position, double side,
               const Appearance& appearance) {
    Board board{shape, {position}, appearance};
    board.shown.position.legal.clear();
    return picture(side, [board](Scene& scene, Rect box) {
        const Size size = fitted(board.shown.position.board, {box.w, box.h});
        drawBoard(scene, {box.centre().x - size.w / 2, box.centre().y - size.h / 2, size.w, size.h}, board);
    });
}

View sampleOf(const proto::BoardShape& shape, double side, const Appearance& appearance) {
    return thumbnail(shape, samplePosition(shape), side, appearance);
}

View boardBeside(Board board, View panel, Size room) {
    const double panelWidth = std::min(360.0, 0.36 * room.w);
    constexpr double kMargin = 18;
    const bool upright = room.h - 440 > room.w - panelWidth;
    const Size free = upright ? Size{room.w, room.h - 440} : Size{room.w - panelWidth - kMargin, room.h};
    const Size size = fitted(board.shown.position.board, {free.w - 2 * kMargin, free.h - kMargin - 8});
    const View drawn = column().width(size.w).height(size.h).paint(
        [board = std::move(board)](Scene& scene, Rect box) { drawBoard(scene, box, board); });
    View both = upright ? column({drawn, panel.most(560)}) : row({drawn, panel.width(panelWidth)});
    return column({both.gap(kMargin).middle().pad(0, 4), column().height(kMargin)})
        .gap(0)
        .pad(kMargin, 0)
        .middle()
        .scrolling()
        .grow();
}

}  // namespace noughts::desktop
