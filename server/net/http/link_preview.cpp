// Pages whose links people send each other. Their Open Graph tags tell a messenger what to show.

#include <fmt/core.h>

#include "proto/games/watching.hpp"
#include "proto/matchmaking/challenges.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

std::string tag(std::string_view attribute, std::string_view name, std::string_view content) {
    return fmt::format("<meta {}=\"{}\" content=\"{}\">\n", attribute, name, escapedForHtml(content));
}

std::string titleOf(const proto::Game& game) {
    return game.players.x.user.name +
           (game.puzzle ? " and the missile puzzle" : " against " + game.players.o.user.name);
}

std::string descriptionOf(const proto::Game& game, const proto::Puzzle& puzzle) {
    if (!game.result) return fmt::format("A puzzle of par {}. Watch it live.", puzzle.par);
    const bool solved = game.result->outcome.winner == Side::X;
    return fmt::format("A puzzle of par {}, {}. Replay it move by move.", puzzle.par,
                       solved ? fmt::format("solved in {} moves", game.moves.size()) : "not solved");
}

std::string descriptionOf(const proto::Game& game) {
    if (game.puzzle) return descriptionOf(game, *game.puzzle);
    if (!game.result) return fmt::format("A game of {} tic-tac-toe. Watch it live.", game.variant);
    const Outcome& outcome = game.result->outcome;
    if (outcome.reason == Reason::Aborted)
        return fmt::format("A game of {} tic-tac-toe that was not finished.", game.variant);
    const std::string end = outcome.winner ? game.players[*outcome.winner].user.name + " won" : "A draw";
    return fmt::format("{} at {} tic-tac-toe. Replay it move by move.", end, game.variant);
}

struct Preview {
    std::string title;
    std::string description;
    std::string picture = "/icon-512.png";
    std::string_view pictureShows = "The Noughts logo";
    std::string_view card = "summary";
};

Preview previewOf(const proto::Game& game) {
    // The ply makes a new address for each position, as messengers keep pictures for long.
    return {titleOf(game), descriptionOf(game), fmt::format("/api/games/{}.png?ply={}", game.id, game.position.ply),
            "The board of this game", "summary_large_image"};
}

Preview previewOf(const proto::Challenge& challenge) {
    return {challenge.creator.name + " invites you to play",
            fmt::format("A {}game of {} tic-tac-toe. Open the link to join.", challenge.rated ? "rated " : "",
                        challenge.variant)};
}

/// The site's absolute address, without the last slash.
std::string rootOf(const SiteOptions& options, const HttpRequest& request) {
    if (const auto url = options.publicUrl()) return *url;
    // A page is UTF-8, and a header may hold any bytes. No host has these.
    std::string host(request.host);
    std::erase_if(host, [](unsigned char each) { return each >= 0x80; });
    return fmt::format("{}://{}{}", request.visitor.secure ? "https" : "http", host, options.pathPrefix);
}

/// The client's page, whose tags describe the answer to `question`. If it finds nothing, they describe `fallback`.
Query previewedPage(const RouteCall& call, proto::Request question, const std::optional<Preview>& fallback) {
    const auto respond = [page = clientPage(call), root = rootOf(call.site, call.request), path = call.path,
                          name = call.site.name, fallback](const proto::Answer& answer) {
        std::optional<Preview> preview = fallback;
        if (const auto* own = answer.as<proto::OwnGame>()) preview = previewOf(own->game);
        const auto* found = answer.as<proto::ChallengeFound>();
        if (found != nullptr && found->challenge) preview = previewOf(*found->challenge);
        HttpResponse response = page;
        const auto end = response.body.find("</head>");
        if (!preview || end == std::string::npos) return response;
        response.body.insert(end, tag("property", "og:type", "website") + tag("property", "og:url", root + path) +
                                      tag("property", "og:site_name", name) +
                                      tag("property", "og:title", preview->title) +
                                      tag("property", "og:description", preview->description) +
                                      tag("property", "og:image", root + preview->picture) +
                                      tag("property", "og:image:alt", preview->pictureShows) +
                                      tag("name", "twitter:card", preview->card));
        return response;
    };
    return {{{"0"}, std::move(question)}, respond};
}

/// A private server tells a messenger only what the link itself says.
Routed unlessPrivate(const RouteCall& call, Query query) {
    if (call.site.isPrivate) return query.respond(proto::Done{});
    return query;
}

}  // namespace

Routed serveGamePage(const RouteCall& call) {
    return unlessPrivate(call, previewedPage(call, proto::GameGet{call.value}, std::nullopt));
}

Routed serveInvitationPage(const RouteCall& call) {
    const Preview general{"You are invited to play", "A game of tic-tac-toe. Open the link to join."};
    return unlessPrivate(call, previewedPage(call, proto::ChallengeGet{call.value}, general));
}

Routed serveTournamentPage(const RouteCall& call) {
    const Preview general{"A tic-tac-toe tournament", "Open the link to see it."};
    return previewedPage(call, {}, general).respond(proto::Done{});
}

}  // namespace noughts::net
