#include "server/net/link_preview.hpp"

#include <fmt/core.h>

#include "proto/matchmaking/challenges.hpp"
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

struct Preview {
    std::string title;
    std::string story;
    std::string picture = "/icon-512.png";
    std::string_view pictureShows = "The Noughts logo";
    std::string_view card = "summary";
};

Preview previewOf(const proto::Game& game) {
    // The ply makes a new address for each position, as messengers keep pictures for long.
    return {titleOf(game), storyOf(game), fmt::format("/api/games/{}.png?ply={}", game.id, game.position.ply),
            "The board of this game", "summary_large_image"};
}

Preview previewOf(const proto::Challenge& challenge) {
    return {challenge.creator.name + " invites you to play",
            fmt::format("A {}game of {} tic-tac-toe. Open the link to join.", challenge.rated ? "rated " : "",
                        challenge.variant)};
}

std::optional<Preview> previewOf(SharedLink::Kind kind, const proto::Answer& answer) {
    if (const auto* own = answer.as<proto::OwnGame>()) return previewOf(own->game);
    const auto* found = answer.as<proto::ChallengeFound>();
    if (found != nullptr && found->challenge) return previewOf(*found->challenge);
    if (kind == SharedLink::Kind::Game) return std::nullopt;
    if (kind == SharedLink::Kind::Tournament) return Preview{"A tic-tac-toe tournament", "Open the link to see it."};
    return Preview{"You are invited to play", "A game of tic-tac-toe. Open the link to join."};
}

}  // namespace

std::string previewTags(const SharedLink& link, const proto::Answer& answer, std::string_view siteName) {
    const auto preview = previewOf(link.kind, answer);
    if (!preview) return {};
    return tag("property", "og:type", "website") + tag("property", "og:url", link.root + link.path) +
           tag("property", "og:site_name", siteName) + tag("property", "og:title", preview->title) +
           tag("property", "og:description", preview->story) +
           tag("property", "og:image", link.root + preview->picture) +
           tag("property", "og:image:alt", preview->pictureShows) + tag("name", "twitter:card", preview->card);
}

}  // namespace noughts::net
