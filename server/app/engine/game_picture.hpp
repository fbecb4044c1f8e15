// Draws a game as a GIF or a PNG.
#pragma once

#include <string>

#include "proto/games/game.hpp"
#include "server/net/backend.hpp"
#include "server/pictures/pictures.hpp"

namespace noughts::app {

[[nodiscard]] inline std::string drawGame(const proto::Game& game, net::PictureFormat format) {
    const bool animated = format == net::PictureFormat::Gif;
    const auto paintPuzzle = [&](const rules::Puzzle&) {
        const proto::Puzzle& puzzle = game.puzzle.value();
        const pictures::Attempt attempt{rules::Layout::parse(puzzle.start.cells).value(), game.moves, puzzle.launchers};
        return animated ? pictures::gifOf(attempt) : pictures::pngOf(attempt);
    };
    const auto paintMarks = [&](rules::MarkingVariant auto variant) {
        return animated ? pictures::gifOf(variant, game.moves) : pictures::pngOf(variant, game.moves);
    };
    return std::visit(Overloaded{paintPuzzle, paintMarks}, rules::variantNamed(game.variant).value());
}

}  // namespace noughts::app
