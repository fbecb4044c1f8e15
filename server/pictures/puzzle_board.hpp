// The missile puzzle, drawn a moment at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/games/missile/rules.hpp"
#include "server/pictures/look.hpp"
#include "server/pictures/pictures.hpp"

namespace noughts::pictures {

/// What is to be seen at one moment.
struct Scene {
    std::string symbols;  ///< As rules::Missile gives them.
    std::optional<Cell> launcher;
    std::optional<Cell> missile;
    std::optional<Cell> burst;

    bool operator==(const Scene&) const = default;
};

/// For each turn: the move, each cell of the missile's flight, and what is left. The start is the first turn.
[[nodiscard]] std::vector<std::vector<Scene>> scenesOf(const Attempt& attempt);

class PuzzleBoard {
public:
    /// As large as fits within `side` pixels. The picture hugs it, unless given a size.
    explicit PuzzleBoard(int side, Point size = {});

    /// Draws the cells that differ from the last scene.
    void show(const Scene& scene);

    [[nodiscard]] static Palette palette();
    [[nodiscard]] Canvas& canvas() { return canvas_; }

private:
    void drawSquare(const Scene& scene, Cell cell);
    void drawPiece(char symbol, Point centre);

    /// `heading` is the step that it will take next.
    void drawRocket(Point centre, Cell heading);

    double pitch_;
    Canvas canvas_;
    std::optional<Scene> shown_;
};

}  // namespace noughts::pictures
