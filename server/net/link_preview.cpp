#include "server/net/link_preview.hpp"

#include <fmt/core.h>

#include "server/net/branding.hpp"

namespace noughts::net {

namespace {

std::string tag(std::string_view attribute, std::string_view name, std::string_view content) {
    return fmt::format("<meta {}=\"{}\" content=\"{}\">\n", attribute, name, escapedForHtml(content));
}

std::string titleOf(const proto::Game& game) {
    return game.players.x.user.name +
           (game.puzzle ? " and the missile puzzle" : " against " + game.players.o.user.name);
}

std::string storyOf(const proto::Game& game, const proto::Puzzle& puzzle) {
    if (!game.result) return fmt::format("A puzzle of par {}. Watch it live.", puzzle.par);
    const bool solved = game.result->outcome.winner == Side::X;
    return fmt::format("A puzzle of par {}, {}. Replay it move by move.", puzzle.par,
                       solved ? fmt::format("solved in {} moves", game.moves.size()) : "not solved");
}

std::string storyOf(const proto::Game& game) {
    if (game.puzzle) return storyOf(game, *game.puzzle);
    if (!game.result) return fmt::format("A game of {} tic-tac-toe. Watch it live.", game.variant);
    const Outcome& outcome = game.result->outcome;
    if (outcome.reason == Reason::Aborted)
        return fmt::format("A game of {} tic-tac-toe that was not finished.", game.variant);
    const std::string end = outcome.winner ? game.players[*outcome.winner].user.name + " won" : "A draw";
    return fmt::format("{} at {} tic-tac-toe. Replay it move by move.", end, game.variant);
}

}  // namespace

std::string previewTags(const proto::Game& game, std::string_view root, std::string_view siteName) {
    // The ply makes a new address for each position, as messengers keep pictures for long.
    const std::string picture = fmt::format("{}/api/games/{}.png?ply={}", root, game.id, game.position.ply);
    return tag("property", "og:site_name", siteName) + tag("property", "og:title", titleOf(game)) +
           tag("property", "og:description", storyOf(game)) + tag("property", "og:image", picture) +
           tag("property", "og:image:alt", "The board of this game") +
           tag("name", "twitter:card", "summary_large_image");
}

}  // namespace noughts::net
