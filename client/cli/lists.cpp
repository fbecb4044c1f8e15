#include "client/cli/lists.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/cli/accounts.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/play/wording.hpp"
#include "client/cli/saved_sign_in.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/sdk/days.hpp"

namespace noughts::cli {

namespace {

/// Whose games say which ratings are wanted. An empty name is the player's own.
std::vector<std::optional<std::string>> playersOf(sdk::BlockingClient& client, const proto::LeaderboardGet& request) {
    if (request.around || request.kind != proto::BoardKind::Bot) return {request.around};
    std::vector<std::optional<std::string>> names;
    if (const auto owned = client.ask(proto::BotList{})) {
        for (const auto& bot : owned->bots) names.emplace_back(bot.name);
    }
    return names;
}

/// The variant of the latest rated game, or the default if there is none or nobody is signed in.
std::string variantLastPlayed(sdk::BlockingClient& client, const proto::LeaderboardGet& request) {
    proto::PastGame latest{.variant = fetchCatalogue(client).variants.front().name};
    for (const auto& name : playersOf(client, request)) {
        const auto recent = client.ask(proto::UserGames{.name = name, .limit = 100});
        if (!recent) continue;
        const auto rated = std::ranges::find_if(recent->games, &proto::PastGame::rated);
        if (rated != recent->games.end() && rated->endedAt > latest.endedAt) latest = *rated;
    }
    return latest.variant;
}

}  // namespace

proto::Catalogue fetchCatalogue(sdk::BlockingClient& client) {
    proto::Catalogue catalogue = orFail(client.ask(proto::VariantList{}));
    if (catalogue.variants.empty()) throw Failure("The server lists no games. Check the address.");
    return catalogue;
}

void showVariants(const sdk::Options& server) {
    sdk::BlockingClient client(server);
    const proto::Catalogue catalogue = fetchCatalogue(client);
    for (const auto& each : catalogue.variants)
        printLine(fmt::format("{:<15} {}{}", each.name, each.rules, each.rated ? " Rated." : ""));
    printLine(fmt::format("grid-7x7-5 is five in a row on 7 rows and 7 columns, and a side may have {} to {}.",
                          catalogue.customGrids.minSide, catalogue.customGrids.maxSide));
}

void showLeaderboard(const sdk::Options& server, proto::LeaderboardGet request) {
    const SavedSignIn here(server);
    sdk::BlockingClient& client = *here.client;
    const bool byRating = request.board == proto::Ranking::Rating;
    if (byRating && !request.variant) request.variant = variantLastPlayed(client, request);
    const auto page = orFail(client.ask(request));
    if (byRating) printLine(fmt::format("Ratings in {}. --variant names another game.", request.variant.value_or("")));
    if (page.entries.empty()) return printLine("Nobody is on this board yet.");
    // The name comes last, where its width on the screen cannot upset the columns.
    if (request.board == proto::Ranking::Daily) {
        printLine("  Rank  Moves  Name");
        for (const auto& entry : page.entries)
            printLine(fmt::format("{:>6} {:>6}  {}", entry.rank, entry.score, entry.name));
        return printLine(fmt::format("{} of {}.", page.entries.size(), page.total));
    }
    static constexpr auto kRow = "{:>6} {:>7}{:1} {:>5} {:>6} {:>5}  {}";
    const auto* score = byRating ? "Rating" : "Points";
    printLine(fmt::format(kRow, "Rank", score, "", "Won", "Drawn", "Lost", "Name"));
    const auto isProvisional = [](const proto::Entry& entry) { return entry.provisional.value_or(false); };
    for (const auto& entry : page.entries) {
        printLine(fmt::format(kRow, entry.rank, entry.score, isProvisional(entry) ? "?" : "", entry.results.wins,
                              entry.results.draws, entry.results.losses, entry.name));
    }
    printLine(fmt::format("{} of {}.{}", page.entries.size(), page.total,
                          std::ranges::any_of(page.entries, isProvisional) ? " A rating with ? is provisional." : ""));
}

void showGames(const sdk::Options& server) {
    const auto client = signedInClient(server);
    const auto games = orFail(client->ask(proto::GameList{})).games;
    const auto challenges = orFail(client->ask(proto::ChallengeList{})).received;

    printLine(games.empty() ? "You have no unfinished games." : "Take a game up with: noughts play --resume ID");
    for (const auto& own : games) {
        const proto::Game& game = own.game;
        const bool showsTime = isByDays(game.time) && game.clock && game.position.turn;
        const std::string left =
            showsTime ? fmt::format(", {} left", sdk::daysFace(game.clock->left[*game.position.turn])) : "";
        printLine(fmt::format("  {}  {:<14} move {:<3} {:<10}  {}{}", game.id, game.variant, game.position.ply + 1,
                              isYourTurn(own) ? "your turn" : "their turn",
                              game.puzzle ? fmt::format("par {}", game.puzzle->par)
                                          : nameAt(game, Side::X) + " - " + nameAt(game, Side::O),
                              left));
    }
    if (!challenges.empty()) printLine("Accept a challenge with: noughts play --join CODE");
    for (const auto& each : challenges) {
        printLine(fmt::format("  {}  {}, from {}", each.code, termsOf(each.variant, each.time, each.rated),
                              labelled(each.creator)));
    }
}

}  // namespace noughts::cli
