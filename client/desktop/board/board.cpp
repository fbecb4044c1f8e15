#include "client/desktop/board/board.hpp"

#include <cmath>

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/play/terms.hpp"

namespace noughts::desktop {

namespace {

std::optional<Side> sideOf(char symbol) {
    return proto::valueNamed<Side>({&symbol, 1});
}

std::optional<Cell> unsentCell(const Moment& moment) {
    if (!moment.unsent || !moment.move) return std::nullopt;
    return moment.move->to.value_or(moment.move->cell());
}

/// Dims the cell, and gives it a broken ring.
void drawUnsent(Scene& scene, const Lattice& lattice, const Board& board) {
    const auto cell = unsentCell(board.moment);
    if (!cell) return;
    const double radius = lattice.pitch * 0.13;
    scene.fill(lattice.tile(*cell), boardStyle(board.look).night.faded(0.6), radius);
    scene.ring(lattice.tile(*cell), kWhite, radius, lattice.ring(), 2.5 * lattice.ring());
}

struct Pointing {
    std::optional<Cell> at;
    std::optional<Cell> ringed;
};

Pointing addCells(Scene& scene, const Lattice& lattice, const Board& board) {
    const proto::Position& position = board.moment.position;
    const Cell middle{rowCount(position.board) / 2, static_cast<int>(position.board.width / 2)};
    const Cell first = position.legal.empty() || among(position.legal, middle) ? middle : position.legal.front().cell();
    Pointing pointing;
    for (const Cell cell : cellsOf(position.board)) {
        const bool playable = isPlayable(board, cell);
        const std::string remark = playable ? " playable" : unsentCell(board.moment) == cell ? " unsent" : "";
        const Touch touch = scene.add({.label = cellName(cell),
                                       .value = symbolAt(position.board, cell) + remark,
                                       .box = lattice.cell(cell),
                                       .press = [choose = board.choose, cell] { choose(cell); },
                                       .preferred = cell == first,
                                       .onBoard = true});
        if (touch.ringed) pointing.ringed = cell;
        if (playable && (scene.attention->byKeyboard ? touch.ringed : touch.hovered)) pointing.at = cell;
    }
    return pointing;
}

void drawSmallBoards(Scene& scene, const Lattice& lattice, const Board& board, std::optional<Cell> pointedAt) {
    const Moment& moment = board.moment;
    const proto::Position& position = moment.position;
    const Cells sentTo = pointedAt ? destinationsOf(position, *pointedAt) : Cells{};
    const double ring = lattice.ring();
    for (const Cell small : cellsOf(*position.boards)) {
        const Rect box = lattice.smallBoard(small);
        const double radius = box.w * 0.06;
        const char state = symbolAt(*position.boards, small);
        const Seconds since =
            moment.move && smallBoardOf(moment.move->cell()) == small ? moment.movedAt + 0.2 : kLongAgo;
        if (state != '.') scene.fill(box, boardStyle(board.look).night.faded(0.74 * scene.ease(since, 0.2)), radius);
        if (const auto winner = sideOf(state)) drawMark(scene, box, *winner, board.look, since);
        if (state == '=' && board.variant == "super") {
            drawMark(scene, box.scaled(0.66).moved(-0.19 * box.w, -0.19 * box.w), Side::X, board.look, since);
            drawMark(scene, box.scaled(0.66).moved(0.19 * box.w, 0.19 * box.w), Side::O, board.look, since);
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

void drawStrikes(Scene& scene, const Lattice& lattice, const Board& board) {
    const bool nested = board.moment.position.boards.has_value();
    const double pitch = lattice.pitch * (nested ? 2.4 : 1);
    for (const auto& [first, last] :
         runsAmong(board.moment.line, gridOf(board.variant).value_or(Grid{.line = 3}).line)) {
        const Point from = (nested ? lattice.smallBoard(first) : lattice.cell(first)).centre();
        const Point to = (nested ? lattice.smallBoard(last) : lattice.cell(last)).centre();
        const double length = std::hypot(to.x - from.x, to.y - from.y) + 0.7 * pitch;
        // A level line across a square that is turned to lie along the run.
        Figure strike{.box = Rect::around({(from.x + to.x) / 2, (from.y + to.y) / 2}, length),
                      .path = "M0 50h100",
                      .drawn = scene.ease(board.moment.endedAt + 0.25, 0.4),
                      .turn = std::atan2(to.y - from.y, to.x - from.x)};
        for (const auto& [colour, width] : {std::pair(kNight.faded(0.5), 16), {kWhite, 11}}) {
            strike.stroke = colour;
            strike.width = width * pitch / length;
            scene.draw(strike);
        }
    }
}

void drawMarks(Scene& scene, const Lattice& lattice, const Board& board, std::optional<Cell> pointedAt) {
    const Moment& moment = board.moment;
    const proto::Position& position = moment.position;
    for (const Cell cell : cellsOf(position.board)) {
        drawCell(scene, lattice.tile(cell), boardStyle(board.look), isPlayable(board, cell));
        const bool isLast = moment.move && moment.move->cell() == cell;
        if (const auto side = sideOf(symbolAt(position.board, cell))) {
            drawMark(scene, lattice.cell(cell), *side, board.look, isLast ? moment.movedAt : kLongAgo);
        }
    }
    if (pointedAt) {
        scene.fill(lattice.tile(*pointedAt).scaled(0.2), boardStyle(board.look).lit, 0);
        drawMark(scene, lattice.cell(*pointedAt), *board.mover, board.look, kLongAgo, 0.55);
    }
    if (position.boards) drawSmallBoards(scene, lattice, board, pointedAt);
    if (moment.move && !moment.unsent)
        scene.ring(lattice.tile(moment.move->cell()), kWhite.faded(0.87), lattice.pitch * 0.13, lattice.ring());
    drawStrikes(scene, lattice, board);
    for (const Move& hint : board.hints) {
        scene.fill(lattice.tile(hint.cell()), kGreen, lattice.pitch * 0.13);
        drawIcon(scene, lattice.tile(hint.cell()).scaled(0.72), "bulb", kInk, kGold);
    }
}

}  // namespace

Rect Lattice::cell(Cell at) const {
    const Cell small = smallBoardOf(at);
    return {face.x + at.col * pitch + small.col * gutter, face.y + at.row * pitch + small.row * gutter, pitch, pitch};
}

bool isPlayable(const Board& board, Cell cell) {
    const proto::Position& position = board.moment.position;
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
    const proto::Position& position = board.moment.position;
    const double across = std::max(1.0, static_cast<double>(position.board.width));
    Lattice lattice{drawFrame(scene, box, box.w / across, boardStyle(board.look))};
    lattice.gutter = position.boards ? lattice.face.w * 0.03 : 0;
    lattice.pitch = (lattice.face.w - 2 * lattice.gutter) / across;
    const Pointing pointing = board.choose ? addCells(scene, lattice, board) : Pointing{};
    (board.variant == proto::kPuzzle ? drawPuzzle : drawMarks)(scene, lattice, board, pointing.at);
    drawUnsent(scene, lattice, board);
    if (!pointing.ringed) return;
    scene.ring(lattice.cell(*pointing.ringed).inset(-4), kNight, lattice.pitch * 0.18 + 2, 6);
    scene.ring(lattice.cell(*pointing.ringed).inset(-2.5), kGreen, lattice.pitch * 0.18, 3);
}

View thumbnail(const std::string& variant, const proto::Position& position, double side, const Look& look) {
    Board board{variant, {position}, look};
    board.moment.position.legal.clear();
    return picture(side, [board](Scene& scene, Rect box) {
        const Size size = fitted(board.moment.position.board, {box.w, box.h});
        drawBoard(scene, {box.centre().x - size.w / 2, box.centre().y - size.h / 2, size.w, size.h}, board);
    });
}

View sampleOf(const std::string& variant, double side, const Look& look) {
    if (variant == proto::kPuzzle) return thumbnail(variant, {.board = {"....#.CSP", 3}, .launcher = Cell{0, 2}}, side);
    // A corner of a large board reads better than all of it.
    proto::Position position = emptyPosition(variant == "gomoku" ? "grid-6x6-5" : variant);
    if (position.boards)
        position.boards->cells = variant == "super" ? "xo..=...x" : variant == "ultimate" ? "o...=.x.o" : "xoxox.xxo";
    const int line = gridOf(variant).value_or(Grid{.line = 0}).line;
    for (int i = 0; i < line; ++i) {
        put(position.board, {i, i}, 'x');
        if (i + 1 < line) put(position.board, {i, i + 1}, 'o');
    }
    return thumbnail(variant, position, side, look);
}

View boardBeside(Board board, View panel, Size room) {
    constexpr double kPanel = 360;
    constexpr double kMargin = 18;
    const bool upright = room.h - 440 > room.w - kPanel;
    const Size free = upright ? Size{room.w, room.h - 440} : Size{room.w - kPanel - kMargin, room.h};
    const Size size = fitted(board.moment.position.board, {free.w - 2 * kMargin, free.h - kMargin - 8});
    const View drawn = column().width(size.w).height(size.h).paint(
        [board = std::move(board)](Scene& scene, Rect box) { drawBoard(scene, box, board); });
    View both = upright ? column({drawn, panel.most(560)}) : row({drawn, panel.width(kPanel)});
    return column({both.gap(kMargin).middle().pad(0, 4), column().height(kMargin)})
        .gap(0)
        .pad(kMargin, 0)
        .middle()
        .scrolling()
        .grow();
}

}  // namespace noughts::desktop
