// The commands for people who run a tournament.
#pragma once

#include "client/cli/flags/shared.hpp"
#include "client/cli/start_time.hpp"
#include "client/cli/tournaments.hpp"

namespace noughts::cli {

inline void addLength(CLI::App& app, std::optional<std::chrono::minutes>& length) {
    using std::chrono::days, std::chrono::hours, std::chrono::minutes;
    constexpr minutes kLongest{proto::kArenaMinutes.max};
    addNumber<minutes>(app, "--minutes", length, 1, kLongest / minutes(1), "How long an arena lasts");
    addNumber<hours>(app, "--hours", length, 1, kLongest / hours(1), "The same in hours")->excludes("--minutes");
    addNumber<days>(app, "--days", length, 1, kLongest / days(1), "The same in days")->excludes("--minutes", "--hours");
}

inline void addTournamentCreate(CLI::App& parent) {
    struct Flags {
        sdk::Options server;
        proto::TournamentCreate request;
        std::optional<proto::TournamentFormat> format;
        std::optional<std::chrono::minutes> length;
    };
    auto [app, flags] = addCommand<Flags>(parent, "create", "Make a tournament, and print its code", [](Flags& given) {
        if (given.length) given.request.minutes = static_cast<int>(given.length->count());
        createTournament(given.server, given.request, given.format);
    });
    proto::TournamentCreate& request = flags.request;
    app.add_option("NAME", request.name, "What to call it")->type_name("")->required();
    addChoice<proto::TournamentFormat>(
        app, "--format", flags.format,
        "Default: arena with --minutes, --hours or --days, swiss with --rounds, else round-robin");
    addLength(app, flags.length);
    addNumber<int>(app, "--rounds", request.rounds, 1, 50, "The rounds of a Swiss")
        ->excludes("--minutes", "--hours", "--days");
    addParsed(app, "--at", request.startsAt, parseStartTime, "Start by itself then, such as 2027-03-05T18:00+01:00")
        ->type_name("TIME");
    addParsed(app, "--in", request.startsInS, parseStartDelay, "Start by itself after so long, such as 45m, 2h or 3d")
        ->type_name("DELAY")
        ->excludes("--at");
    addVariant(app, request.variant);
    addTime(app, request.time, "3+2");
    addNumber<int>(app, "--break", request.breakS, 0, 600, "Seconds of rest between games. Default: 10");
    addChoice<proto::Admits>(app, "--admits", request.admits,
                             "Who may join. Default: all, or bots under a strict limit");
    addChoice<proto::RankedBy>(app, "--ranked-by", request.rankedBy,
                               "Default: strength in an arena for bots or of over a day, else points");
    addNumber<int>(
        app, "--opening-plies", request.openingPlies, 0, proto::kPliesOfAnOpening.max,
        "Random moves to start from. Default: none, but up to 4 for two bots in an arena, and in tie-breaks");
    app.add_flag_callback(
        "--one-bot-per-owner", [&request] { request.oneBotPerOwner = true; }, "Refuse anyone's second bot");
    app.add_flag_callback("--public", [&request] { request.isPublic = true; }, "List it for everyone");
    app.add_flag_callback("--rated", [&request] { request.rated = true; }, "Rate each game that can be rated");
    addPersonsServer(app, flags.server);
}

inline void addTournament(CLI::App& parent) {
    struct Removal {
        sdk::Options server;
        std::string code;
        std::string name;
    };
    constexpr auto kCode = "The tournament's code or link";
    CLI::App& app = *parent.add_subcommand("tournament", "Create, start and show a tournament")->require_subcommand(1);
    addTournamentCreate(app);
    addPlain(app, "list", "List your unfinished tournaments, and public ones", listTournaments);
    addNamed(app, "show", "Print the standings", kCode, showTournament, "CODE");
    addNamed(app, "start", "Start it", kCode, organise<proto::TournamentStart>, "CODE");
    addNamed(app, "pause", "Start no more games for now", kCode, organise<proto::TournamentPause>, "CODE");
    addNamed(app, "resume", "Go on after a pause", kCode, organise<proto::TournamentResume>, "CODE");
    addNamed(app, "end", "End it now, with the standings as they are", kCode, organise<proto::TournamentEnd>, "CODE");
    auto [remove, removal] = addCommand<Removal>(app, "remove", "Remove a player for good", [](Removal& given) {
        organise<proto::TournamentRemove>(given.server, given.code, given.name);
    });
    remove.add_option("CODE", removal.code, kCode)->type_name("")->required();
    remove.add_option("NAME", removal.name, "Their name in the standings")->type_name("")->required();
    addPersonsServer(remove, removal.server);
    app.footer(R"(Example:
  code=$(noughts tournament create 'Spring Cup' --rounds 7 --admits bots --break 0)
  noughts bot --tournament $code      # each entrant, with its own NOUGHTS_TOKEN
  noughts tournament start $code
  noughts tournament show $code
  noughts tournament create 'Friday Cup' --format knockout --in 2h
  noughts tournament create 'Course Ladder' --days 7 --time 500ms/move --one-bot-per-owner)");
}

}  // namespace noughts::cli
