// Draws a game from what a message says of it.
#pragma once

#include <string>

#include "server/net/site.hpp"
#include "server/pictures/pictures.hpp"

namespace noughts::app {

[[nodiscard]] inline std::string paint(const proto::Game& game, net::PictureFormat format) {
    const bool animated = format == net::PictureFormat::Gif;
    if (const auto& puzzle = game.puzzle) {
        const pictures::Attempt attempt{rules::Layout::parse(puzzle->start.cells).value(), game.moves,
                                        puzzle->launchers};
        return animated ? pictures::gifOf(attempt) : pictures::pngOf(attempt);
    }
    const rules::Variant variant = rules::parseVariant(game.variant).value();
    return animated ? pictures::gifOf(variant, game.moves) : pictures::pngOf(variant, game.moves);
}

}  // namespace noughts::app
