// The missile puzzle, as client/web/src/puzzle/art.tsx draws it. Paths lie around the middle of a square of 100.

#include <cmath>
#include <span>

#include "client/desktop/board/board.hpp"

namespace noughts::desktop {

namespace {

struct Patch {
    std::uint32_t colour;
    const char* path;
};

constexpr std::array kCube{Patch{0x7ba3de, "M-32-21L0-5v43l-32-17z"}, Patch{0x5279c2, "M32-21L0-5v43l32-17z"},
                           Patch{0xc9ddfb, "M0-37l32 16L0-5l-32-16z"}};
constexpr std::array kFlame{Patch{0xff8a3c, "M-9-22Q-13-36 0-52 13-36 9-22z"},
                            Patch{0xffec9e, "M-5-22Q-6-31 0-40 6-31 5-22z"}};
/// It points down the board.
constexpr std::array kMissile{
    Patch{0xff5c6f, "M-11 0l-13-15v-14l13 8h22l13-8v14L11 0z"}, Patch{0xf6f4ff, "M-11-23Q-17 0-12 17h24Q17 0 11-23z"},
    Patch{0xff5c6f, "M-12 17Q-9 31 0 40 9 31 12 17z"}, Patch{0x454e92, "M0-4.5a5.5 5.5 0 1 0 .01 0"}};
constexpr const char* kBurst =
    "M0-46l10 22 21-13-4 24 22 5-20 13 13 20-24-3L12 47-2 28l-19 15-1-23-25-3 19-15-14-20 24 1z";

void drawPatches(Scene& scene, Rect box, std::span<const Patch> patches, double turn = 0, double opacity = 1) {
    for (const Patch& patch : patches) {
        scene.draw(
            {.box = box, .path = patch.path, .fill = rgb(patch.colour).faded(opacity), .turn = turn, .centred = true});
    }
}

/// The box of an ellipse, by its middle and radii on the square.
Rect spot(Rect box, double x, double y, double across, double down) {
    const double unit = box.w / 100;
    return {box.centre().x + (x - across) * unit, box.centre().y + (y - down) * unit, 2 * across * unit,
            2 * down * unit};
}

void drawOval(Scene& scene, Rect box, Colour colour, double turn = 0) {
    scene.draw({.box = box, .path = "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0", .fill = colour, .turn = turn});
}

Rect between(Rect from, Rect to, double part) {
    return from.moved((to.x - from.x) * part, (to.y - from.y) * part);
}

/// How far to turn what points down, so that it points from one cell to another.
double bearing(Cell from, Cell to) {
    return std::atan2(from.col - to.col, to.row - from.row);
}

Cell sphereIn(const proto::Rows& board) {
    const std::size_t at = board.cells.find('S');
    return at == std::string::npos ? Cell{}
                                   : Cell{static_cast<int>(at / board.width), static_cast<int>(at % board.width)};
}

void drawFloor(Scene& scene, const BoardLayout& layout, const Board& board, Cell cell) {
    const proto::Position& position = board.shown.position;
    const Rect tile = layout.tile(cell);
    const bool target = isPlayable(board, cell) && !among(position.legal, cell);
    BoardStyle style = boardStyle(board.appearance);
    if (target) style.cell = rgb(0x5661b3);
    // The goal is chequered like a finishing line, so that colour is not all that marks it.
    if (cell.row == 0) style = {.cell = rgb(target ? 0x37937a : 0x24604f)};
    drawCell(scene, tile, style, false);
    if (cell.row == 0)
        scene.draw({.box = tile, .path = "M50 0h36q14 0 14 14v36H0v36q0 14 14 14h36z", .fill = kWhite.faded(0.09)});
    if (target) scene.fill(tile.scaled(0.19), kWhite, tile.w);
    if (cell == board.picked) scene.ring(tile, kWhite.faded(0.87), tile.w * 0.14, layout.ring());
    if (symbolAt(position.board, cell) != '#') return;
    const Rect box = layout.cell(cell);
    drawOval(scene, spot(box, 0, 2, 41, 37), rgb(0x7a81bd));
    drawOval(scene, spot(box, 0, 0, 39, 35), rgb(0x23274d));
    drawOval(scene, spot(box, 0, 6, 35, 29), rgb(0x12142b));
    drawOval(scene, spot(box, 0, 12, 29, 23), kBlack);
}

void drawLauncher(Scene& scene, Rect box, double risen) {
    const Rect hatch = spot(box, 0, 0, 39, 39 * std::min(1.0, 3 * risen));
    scene.fill(hatch, rgb(0x12142b), box.w * 0.14);
    scene.draw({.box = hatch.inset(box.w * 0.03),
                .radius = box.w * 0.12,
                .stroke = rgb(0xff5c6f),
                .width = box.w * 0.06,
                .dash = box.w * 0.112,
                .blunt = true});
    // It overshoots a little.
    const Rect turret =
        box.scaled(risen + 0.5 * std::sin(risen * 3.14159) * risen).moved(0, (1 - risen) * box.w * 0.22);
    scene.fill(turret.scaled(0.54), rgb(0x8d93c4), box.w);
    scene.fill(turret.scaled(0.44), rgb(0x454e92), box.w);
    drawPatches(scene, turret.scaled(0.78).moved(0, -0.03 * box.w), kMissile);
}

void drawBurst(Scene& scene, Rect box, double turn, double opacity) {
    drawPatches(scene, box, std::array{Patch{0xff6b4a, kBurst}}, turn, opacity);
    drawPatches(scene, box.scaled(0.72), std::array{Patch{0xffc24b, kBurst}}, turn + 0.35, opacity);
    drawPatches(scene, box.scaled(0.4), std::array{Patch{0xfffbe6, kBurst}}, turn, opacity);
}

/// `flown` is the part of the flight that is over.
void drawThreat(Scene& scene, const BoardLayout& layout, const ShownPosition& shown, double flown) {
    const proto::Position& position = shown.position;
    const bool rises = position.launcher && !shown.before.launcher;
    if (position.launcher)
        drawLauncher(scene, layout.cell(*position.launcher), rises ? scene.ease(shown.firedAt, 0.42) : 1);
    const auto missile = [&](Rect box, double turn) {
        drawPatches(scene, box, kFlame, turn);
        drawPatches(scene, box, kMissile, turn);
    };
    const auto start = shown.before.missile ? shown.before.missile : shown.before.launcher;
    if (flown >= 1 || !start) {
        if (position.missile)
            missile(layout.cell(*position.missile), bearing(*position.missile, sphereIn(position.board)));
        return;
    }
    if (shown.before.launcher && !position.launcher) drawLauncher(scene, layout.cell(*start), 1 - flown);
    if (shown.flight.empty()) return start == shown.before.missile ? missile(layout.cell(*start), 0) : void();
    const double steps = flown * static_cast<double>(shown.flight.size());
    const auto step = static_cast<std::size_t>(steps);
    const Cell from = step == 0 ? *start : shown.flight[step - 1];
    const Cell to = shown.flight[step];
    if (flown > 0 || shown.before.missile)
        missile(between(layout.cell(from), layout.cell(to), steps - step), bearing(from, to));
}

void drawPieces(Scene& scene, const BoardLayout& layout, const Board& board, bool landed) {
    const ShownPosition& shown = board.shown;
    const bool moved = shown.move && shown.move->to;
    proto::Rows pieces = shown.position.board;
    // A cylinder stands until the missile gets to it.
    if (const auto hit = shown.impact(); hit && !landed && symbolAt(pieces, *hit) == '.') put(pieces, *hit, 'P');
    for (const Cell cell : cellsOf(pieces)) {
        Rect box = layout.cell(cell);
        if (moved && shown.move->to == cell)
            box = between(layout.cell(shown.move->cell()), box, scene.ease(shown.movedAt, kSlide));
        drawPiece(scene, cell == board.picked ? box.scaled(1.1).moved(0, -0.06 * box.h) : box, symbolAt(pieces, cell));
    }
}

}  // namespace

void drawPiece(Scene& scene, Rect box, char piece, double opacity) {
    const auto shade = [&](std::uint32_t colour) { return rgb(colour).faded(opacity); };
    const Colour shadow = kBlack.faded(0.4 * opacity);
    if (piece == 'S') {
        drawOval(scene, spot(box, 0, 32, 27, 8), shadow);
        scene.draw({.box = spot(box, 0, -2, 34, 34),
                    .radius = box.w,
                    .gradient = {shade(0xfff3c4), shade(0xf0b94f), shade(0x9c5a17)},
                    .blend = Blend::Round});
        drawOval(scene, spot(box, -12, -18, 9, 5.5), kWhite.faded(0.8 * opacity), -0.61);
    } else if (piece == 'C') {
        scene.draw({.box = box, .path = "M0 44l38-20-38-14-38 14z", .fill = shadow, .centred = true});
        drawPatches(scene, box, kCube, 0, opacity);
    } else if (piece == 'P') {
        drawOval(scene, spot(box, 0, 30, 30, 11), shadow);
        scene.draw({.box = spot(box, 0, 5, 24, 31),
                    .path = "M0 0v82a50 18 0 0 0 100 0V0z",
                    .gradient = {shade(0x62b877), shade(0xbdf0c5), shade(0x3d9159)},
                    .blend = Blend::Across});
        drawOval(scene, spot(box, 0, -26, 24, 11), shade(0xe2fbe6));
    }
}

void drawPuzzle(Scene& scene, const BoardLayout& layout, const Board& board, std::optional<Cell> pointedAt) {
    const ShownPosition& shown = board.shown;
    for (const Cell cell : cellsOf(shown.position.board)) drawFloor(scene, layout, board, cell);
    const double flown = scene.progress(shown.firedAt, shown.landedAt() - shown.firedAt + 0.001);
    const auto hit = flown >= 1 ? shown.impact() : std::nullopt;
    if (hit) drawBurst(scene, layout.cell(*hit).scaled(1.1), 0, 0.8);
    drawPieces(scene, layout, board, flown >= 1);
    drawThreat(scene, layout, shown, flown);
    if (hit && symbolAt(shown.position.board, *hit) == 'S') {
        scene.draw({.box = layout.cell(*hit),
                    .path = "M4-35l-9 17 12 11-10 14 7 23M7-7l18-5M-3 7l-19 6",
                    .stroke = rgb(0x4a2508),
                    .width = 4,
                    .centred = true});
    }
    if (const double blast = hit ? scene.ease(shown.landedAt(), kBlast) : 1; blast < 1) {
        const Rect wave = layout.cell(*hit).scaled(0.4 + 1.8 * blast);
        scene.ring(wave, rgb(0xffec9e).faded(1 - blast), wave.w, 0.06 * wave.w);
        drawBurst(scene, layout.cell(*hit).scaled(0.3 + 1.3 * blast), 0.2 * blast, std::min(1.0, 4 * (1 - blast)));
    }
    if (pointedAt && board.picked && !among(shown.position.legal, *pointedAt)) {
        scene.ring(layout.tile(*pointedAt), kGold, layout.pitch * 0.13, layout.ring());
        drawPiece(scene, layout.cell(*pointedAt), symbolAt(shown.position.board, *board.picked), 0.6);
    }
    for (const Move& hint : board.hints) {
        const Cell to = hint.to.value_or(hint.cell());
        scene.ring(layout.tile(to), kGreen, layout.pitch * 0.13, layout.ring(), 2.5 * layout.ring());
        scene.draw({.box = between(layout.cell(hint.cell()), layout.cell(to), 0.58),
                    .path = "M-7-24h14V2h13L0 26-20 2h13z",
                    .fill = kGreen,
                    .stroke = kNight,
                    .width = 3,
                    .turn = bearing(hint.cell(), to),
                    .centred = true});
    }
}

}  // namespace noughts::desktop
