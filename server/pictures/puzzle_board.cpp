#include "server/pictures/puzzle_board.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace noughts::pictures {

namespace {

using rules::Layout;

constexpr Point kExtent{Layout::kSide, Layout::kSide};

constexpr Rgb kSphere = kMarks.x;
constexpr Rgb kCube = kMarks.o;
constexpr Rgb kCylinder{0x8f, 0xd9, 0x9c};
constexpr Rgb kFire{0xff, 0x6b, 0x5e};
constexpr Rgb kGoal{0x33, 0x55, 0x6e};
constexpr Rgb kPit{0x07, 0x08, 0x16};

Rgb lit(Rgb colour) {
    return mix(colour, kStrike, 0.5);
}

Rgb shaded(Rgb colour) {
    return mix(colour, kCell, 0.3);
}

Cell sphereIn(const Scene& scene) {
    return Layout::cellAt(static_cast<int>(scene.symbols.find('S')));
}

std::vector<Scene> turnOf(const rules::Missile& before, const Move& move, const rules::Missile& after) {
    Scene scene{before.symbols(), before.launcher(), before.missile()};
    std::swap(scene.symbols[Layout::indexOf(move.cell())], scene.symbols[Layout::indexOf(move.to.value())]);
    std::vector<Scene> scenes{scene};
    scene.launcher.reset();
    for (const Cell cell : after.flight()) {
        scene.missile = cell;
        scenes.push_back(scene);
    }
    if (!after.missile()) scenes.back().burst = std::exchange(scenes.back().missile, std::nullopt);
    const bool isHit = after.outcome() == Outcome{Side::O, Reason::Hit};
    scenes.push_back({after.symbols(), after.launcher(), after.missile(), isHit ? scenes.back().burst : std::nullopt});
    return scenes;
}

}  // namespace

std::vector<std::vector<Scene>> scenesOf(const Attempt& attempt) {
    rules::Missile position({attempt.layout});
    std::vector<std::vector<Scene>> turns{{{position.symbols()}}};
    std::size_t launched = 0;
    for (const Move& move : attempt.moves) {
        const auto ways = position.continuations(move);
        auto next = ways.begin();
        if (ways.size() > 1)
            next = std::ranges::find(ways, attempt.launchers.at(launched++), &rules::Missile::launcher);
        turns.push_back(turnOf(position, move, *next));
        position = *next;
    }
    return turns;
}

PuzzleBoard::PuzzleBoard(int side, Point size)
    : pitch_(pitchFor(kExtent, side)), canvas_(backdrop({kExtent.x * pitch_, kExtent.y * pitch_}, size)) {}

Palette PuzzleBoard::palette() {
    Palette colours = backdropPalette();
    addEdge(colours, 6, kCell, kPit);
    addEdge(colours, 6, kNight, kGoal);
    for (const Rgb colour : {kSphere, kCube, kCylinder, kFire}) {
        addEdge(colours, 11, kCell, colour);
        addEdge(colours, 6, kGoal, colour);
        addEdge(colours, 9, colour, kStrike);
    }
    addEdge(colours, 6, kFire, kSphere);
    addEdge(colours, 6, kCell, kStrike);
    return colours;
}

void PuzzleBoard::show(const Scene& scene) {
    for (int index = 0; index < Layout::kCells; ++index) {
        const Cell cell = Layout::cellAt(index);
        const auto content = [&](const Scene& each) {
            return std::tuple(each.symbols[index], each.launcher == cell, each.missile == cell, each.burst == cell);
        };
        if (shown_ && content(*shown_) == content(scene)) continue;
        drawSquare(scene, cell);
    }
    shown_ = scene;
}

void PuzzleBoard::drawSquare(const Scene& scene, Cell cell) {
    const Point centre{(canvas_.width() / 2.0) + ((cell.col + 0.5 - (kExtent.x / 2)) * pitch_),
                       (canvas_.height() / 2.0) + ((cell.row + 0.5 - (kExtent.y / 2)) * pitch_)};
    drawCell(canvas_, centre, pitch_, cell.row == 0 ? kGoal : kCell);
    drawPiece(scene.symbols[Layout::indexOf(cell)], centre);
    if (scene.launcher == cell) {
        canvas_.ring(centre, pitch_ * 0.38, pitch_ * 0.07, kFire);
        drawRocket(centre, {1, 0});
    }
    if (scene.missile == cell) {
        const Cell next = rules::nearer(cell, sphereIn(scene));
        drawRocket(centre, next == cell ? Cell{1, 0} : Cell{next.row - cell.row, next.col - cell.col});
    }
    if (scene.burst != cell) return;
    constexpr int kRays = 10;
    for (int ray = 0; ray < kRays; ++ray) {
        const double angle = 2 * std::numbers::pi * ray / kRays;
        const auto at = [&](double reach) {
            return Point{centre.x + (std::cos(angle) * reach * pitch_), centre.y + (std::sin(angle) * reach * pitch_)};
        };
        canvas_.line(at(0.08), at(ray % 2 == 0 ? 0.41 : 0.3), pitch_ * 0.08, kFire);
    }
    canvas_.ellipse(centre, {pitch_ * 0.11, pitch_ * 0.11}, kStrike);
}

void PuzzleBoard::drawPiece(char symbol, Point centre) {
    const double size = pitch_ * 0.36;
    const auto oval = [&](Point at, Point half, Rgb colour) {
        canvas_.ellipse({centre.x + (at.x * size), centre.y + (at.y * size)}, {half.x * size, half.y * size}, colour);
    };
    const auto face = [&](std::initializer_list<Point> corners, Rgb colour) {
        canvas_.polygon(centre, size, corners, colour);
    };
    if (symbol == '#') {
        oval({}, {1.1, 1.1}, kNight);
        oval({0, 0.08}, {0.98, 0.98}, kPit);
    } else if (symbol == 'S') {
        oval({}, {0.95, 0.95}, shaded(kSphere));
        oval({-0.08, -0.1}, {0.82, 0.82}, kSphere);
        oval({-0.33, -0.38}, {0.24, 0.2}, kStrike);
    } else if (symbol == 'C') {
        face({{0, -1}, {0.87, -0.5}, {0.87, 0.5}, {0, 1}, {-0.87, 0.5}, {-0.87, -0.5}}, kCube);
        face({{0, 0}, {0.87, -0.5}, {0.87, 0.5}, {0, 1}}, shaded(kCube));
        face({{0, -1}, {0.87, -0.5}, {0, 0}, {-0.87, -0.5}}, lit(kCube));
    } else if (symbol == 'P') {
        oval({0, 0.65}, {0.7, 0.32}, kCylinder);
        face({{-0.7, -0.65}, {0.7, -0.65}, {0.7, 0.65}, {-0.7, 0.65}}, kCylinder);
        oval({0, -0.65}, {0.7, 0.32}, lit(kCylinder));
    }
}

void PuzzleBoard::drawRocket(Point centre, Cell heading) {
    const double reach = std::hypot(heading.row, heading.col);
    const Point forward{heading.col / reach, heading.row / reach};
    // Drawn as if it pointed to the right.
    const auto part = [&](std::vector<Point> corners, Rgb colour) {
        for (Point& each : corners) {
            each = {(each.x * forward.x) - (each.y * forward.y), (each.x * forward.y) + (each.y * forward.x)};
        }
        canvas_.polygon(centre, pitch_ * 0.36, corners, colour);
    };
    part({{-0.75, -0.55}, {0.1, 0}, {-0.75, 0.55}}, kFire);
    part({{-0.65, -0.22}, {0.35, -0.22}, {0.35, 0.22}, {-0.65, 0.22}}, kStrike);
    part({{0.33, -0.24}, {0.92, 0}, {0.33, 0.24}}, kFire);
}

}  // namespace noughts::pictures
