#include "client/cli/tournaments.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/cli/lists.hpp"
#include "client/cli/play/wording.hpp"
#include "client/cli/saved_sign_in.hpp"
#include "client/cli/system/terminal.hpp"
#include "common/duration.hpp"

namespace noughts::cli {

namespace {

std::string timeLeftInWords(proto::Millis left) {
    return left < std::chrono::hours(2) ? clockFace(left)
                                        : durationInWords(std::chrono::ceil<std::chrono::minutes>(left));
}

/// Such as "swiss of super, 3+2: running, round 2 of 5, players: 8".
std::string stateOf(const proto::TournamentSummary& tournament) {
    const bool isLadder = tournament.rankedBy == proto::RankedBy::Strength;
    std::string text =
        fmt::format("{} of {}: {}", isLadder ? "ladder" : proto::nameOf(tournament.format),
                    termsOf(tournament.variant, tournament.time, tournament.rated), proto::nameOf(tournament.state));
    if (tournament.round > 0) text += fmt::format(", round {} of {}", tournament.round, tournament.rounds.value_or(0));
    if (tournament.timeLeft && tournament.state != proto::TournamentState::Over)
        text += ", " + timeLeftInWords(*tournament.timeLeft) + " left";
    if (tournament.startsIn > proto::Millis::zero()) text += ", starts in " + timeLeftInWords(*tournament.startsIn);
    if (tournament.startsIn == proto::Millis::zero()) text += ", starts when two players are there";
    return text + fmt::format(", {} player{}", tournament.players, tournament.players == 1 ? "" : "s");
}

/// What an organiser may not expect, in a sentence each.
void printRules(const proto::TournamentSummary& tournament) {
    if (tournament.rankedBy == proto::RankedBy::Strength) {
        printLine("Ranked by strength: an estimate in Elo, less a margin that shrinks with more games.");
    }
    if (tournament.botsOpeningPlies > 0) {
        printLine(fmt::format("Games{} start from {} random move{}.", tournament.openingPlies > 0 ? "" : " of two bots",
                              tournament.botsOpeningPlies, tournament.botsOpeningPlies == 1 ? "" : "s"));
    }
    if (tournament.oneBotPerOwner) printLine("Each owner may enter one bot.");
}

/// The columns that only some tournaments have: their headings, or with a `line` its figures.
std::string extraColumns(const proto::Tournament& tournament, const proto::Entrant* line) {
    const auto column = [&](std::string_view heading, std::optional<int> proto::Entrant::* figure) {
        if (line == nullptr) return fmt::format("{:>10}", heading);
        return fmt::format("{:>10}", line->*figure ? std::to_string((line->*figure).value()) : "-");
    };
    if (tournament.format == proto::TournamentFormat::Swiss) return column("Buchholz", &proto::Entrant::buchholz);
    if (tournament.rankedBy == proto::RankedBy::Points) return {};
    return column("Strength", &proto::Entrant::strength) + column("Margin", &proto::Entrant::margin);
}

void printStandings(const proto::Tournament& tournament) {
    if (tournament.standings.empty()) return;
    // The name comes last, where its width on the screen cannot upset the columns.
    static constexpr auto kRow = "{:>6} {:>6} {:>5} {:>6} {:>5}{}  {:<9}  {}";
    printLine(fmt::format(kRow, "Rank", "Score", "Won", "Drawn", "Lost", extraColumns(tournament, nullptr), "Status",
                          "Name"));
    for (const proto::Entrant& each : tournament.standings) {
        printLine(fmt::format(
            kRow, each.rank, each.score, each.tally.wins, each.tally.draws, each.tally.losses,
            extraColumns(tournament, &each), proto::nameOf(each.status),
            each.owner ? fmt::format("{} (bot of {})", each.name, *each.owner) : labelled({each.name, each.kind})));
    }
}

/// The matches whose players are known.
void printBracket(const proto::Tournament& tournament) {
    if (!tournament.bracket) return;
    for (const proto::BracketMatch& match : *tournament.bracket) {
        if (!match.upper || !match.lower) continue;
        std::string line = fmt::format("Round {}: {} {}-{} {}", match.round, match.upper->name, match.upper->score,
                                       match.lower->score, match.lower->name);
        if (match.winner) line += ", won by " + (match.winner == match.upper->number ? match.upper : match.lower)->name;
        printLine(line);
    }
}

}  // namespace

void createTournament(const sdk::Options& server, proto::TournamentCreate request,
                      std::optional<proto::TournamentFormat> format) {
    using Format = proto::TournamentFormat;
    request.format = format.value_or(request.minutes  ? Format::Arena
                                     : request.rounds ? Format::Swiss
                                                      : Format::RoundRobin);
    if (request.minutes.has_value() != (request.format == Format::Arena))
        throw Failure("An arena needs --minutes, --hours or --days, and no other format takes them.");
    if (request.rounds.has_value() != (request.format == Format::Swiss))
        throw Failure("A Swiss needs --rounds, and no other format takes them.");
    const auto client = signedInClient(server);
    if (request.variant.empty()) request.variant = fetchCatalogue(*client).variants.front().name;
    const std::string code = orFail(client->ask(request)).code;
    printLine(fmt::format("A bot joins with: noughts bot --tournament {}", code), stderr);
    const bool hasSetTime = request.startsAt || request.startsInS;
    printLine(
        fmt::format("{}  noughts tournament start {}", hasSetTime ? "To start sooner:" : "When all are in:", code),
        stderr);
    printLine(code);
}

void listTournaments(const sdk::Options& server) {
    const SavedSignIn here(server);
    if (here.refusal) throw signInRefused(*here.refusal);
    sdk::BlockingClient& client = *here.client;
    std::vector<proto::ListedTournament> all;
    if (here.signedIn) all = orFail(client.ask(proto::TournamentMine{})).tournaments;
    const proto::TournamentsPage open = orFail(client.ask(proto::TournamentList{}));
    for (const proto::ListedTournament& each : open.tournaments) {
        if (std::ranges::count(all, each.code, &proto::ListedTournament::code) == 0) all.push_back(each);
    }
    if (all.empty()) printLine("There is no tournament. Make one with: noughts tournament create NAME", stderr);
    for (const proto::ListedTournament& each : all)
        printLine(fmt::format("{}  {}, {}", each.code.value_or(""), each.name, stateOf(each)));
    if (open.next) printLine("These are the newest. The browser lists the rest.", stderr);
}

void showTournament(const sdk::Options& server, const std::string& typed) {
    const auto shown = orFail(SavedSignIn(server).client->ask(proto::TournamentGet{sdk::codeIn(typed)}));
    printLine(shown.tournament.name + ", " + stateOf(shown.tournament));
    printRules(shown.tournament);
    printStandings(shown.tournament);
    printBracket(shown.tournament);
}

void showTournamentState(sdk::BlockingClient& client, const std::string& code) {
    const auto shown = orFail(client.ask(proto::TournamentGet{.code = code, .limit = 0}));
    printLine(shown.tournament.name + ", " + stateOf(shown.tournament));
}

}  // namespace noughts::cli
