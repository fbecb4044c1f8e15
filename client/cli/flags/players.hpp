// The commands for people who play.
#pragma once

#include "client/cli/accounts.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/flags/shared.hpp"
#include "client/cli/lists.hpp"
#include "client/cli/play/play.hpp"
#include "client/cli/play/puzzle.hpp"
#include "client/cli/text.hpp"
#include "client/sdk/codes.hpp"
#include "client/sdk/variants.hpp"

namespace noughts::cli {

struct PlayFlags {
    sdk::Options server;
    std::optional<std::string> namedVariant;
    std::optional<proto::TimeControl> time;
    std::optional<proto::SideChoice> side;
    std::optional<bool> rated;
    bool bots = false;
    bool invite = false;
    std::optional<ai::Level> computer;
    std::optional<std::string> challenge;
    std::optional<std::string> join;
    std::optional<std::string> resume;
    std::optional<int> ladder;  ///< 0 for the next step.
    std::vector<std::string> local;
    std::optional<proto::GameCreate> puzzle;

    [[nodiscard]] WantedGame wanted(const proto::Catalogue& catalogue) {
        const auto ownSide = side.value_or(proto::SideChoice::X);
        const std::string variant = namedVariant.value_or(kSimplestGame);
        if (resume) return Resume{*resume};
        if (join && sdk::isTournamentCode(*join))
            throw Failure(
                "That is a tournament's code. Join it in the browser or the desktop, or with: noughts bot --tournament "
                "CODE");
        // An invitation link ends with its code.
        if (join) return proto::ChallengeAccept{join->substr(join->find_last_of("/=") + 1)};
        if (ladder) return Climb{namedVariant, ladder > 0 ? ladder : std::nullopt, ownSide, time};
        if (computer) return againstComputer(variant, time, *computer, ownSide);
        if (!local.empty()) return atOneKeyboard(variant);
        if (invite || challenge) return proto::ChallengeCreate{variant, time, rated, side, challenge};
        if (puzzle) {
            const auto listed = sdk::findPuzzle(catalogue);
            if (!listed) throw Failure("This server has no puzzle.");
            puzzle->variant = listed->name;
            return *puzzle;
        }
        if (sdk::describeVariant(catalogue, variant).seats == 1) return proto::GameCreate{variant, time};
        if (side)
            throw Failure(
                "The queue chooses the sides. --side goes with --computer, --ladder, --invite or --challenge.");
        return proto::QueueJoin{variant, time, rated, bots};
    }

    [[nodiscard]] proto::GameCreate atOneKeyboard(const std::string& variant) const {
        if (local.size() == 2 && lowered(trimmed(local[0])) == lowered(trimmed(local[1]))) {
            throw Failure("Both players are called " + quote(local[0]) + ". Give them different names.");
        }
        if (local.size() == 2) return {variant, time, {.name = local[0]}, {.name = local[1]}};
        return {variant, time, {}, {.name = local[0].empty() ? "Player Two" : local[0]}};
    }
};

inline void addPlay(CLI::App& parent) {
    auto [app, flags] = addCommand<PlayFlags>(
        parent, "play", "Play online, against the computer, two at one keyboard, or a puzzle",
        [](PlayFlags& given) { play(given.server, std::bind_front(&PlayFlags::wanted, &given)); });
    const auto optional = [](CLI::Option* option, const char* valueName) {
        return option->expected(0, 1)->type_name(valueName);
    };
    const std::vector<CLI::Option*> ways{
        addChoice<ai::Level>(app, "--computer", flags.computer, "Play the computer", kPlainLevels),
        optional(addNumber<int>(app, "--ladder", flags.ladder, 0, 99,
                                "Play the next of a ladder's eight opponents, or an earlier one"),
                 "[STEP]")
            ->default_str("0"),
        app.add_option("--local", flags.local, "Two at this keyboard: you and NAME, or two names")
            ->expected(0, 2)
            ->type_name("[NAME [NAME]]"),
        optional(addParsed(app, "--puzzle", flags.puzzle, parsePuzzle,
                           "The missile puzzle: easy, medium, hard, daily, or a seed"),
                 "[WHICH]"),
        app.add_flag("--invite", flags.invite, "Get a code for a friend, and wait for them"),
        app.add_option("--challenge", flags.challenge, "Challenge a player or a bot by name")->type_name("NAME"),
        app.add_option("--join", flags.join, "Accept a challenge by its code or link")->type_name("CODE"),
        optional(app.add_option_function<std::string>(
                     "--resume", [&resume = flags.resume](const std::string& id) { resume = id; },
                     "Take up an unfinished game; `noughts games` lists them"),
                 "[ID]"),
        app.add_flag("--bots", flags.bots, "Wait in the queue, and take a bot too"),
    };
    for (CLI::Option* way : ways) {
        way->group("Whom to play (default: the next person in the queue)");
        for (CLI::Option* another : ways) {
            if (another != way) way->excludes(another);
        }
    }
    addVariant(app, flags.namedVariant, std::string(kSimplestGame) + ", or super with --ladder")
        ->excludes("--join", "--resume");
    addTime(app, flags.time, "3+2 in the queue, else none")->excludes("--join", "--resume");
    addChoice<proto::SideChoice>(app, "--side", flags.side,
                                 "X moves first. Default: x against the computer, else random")
        ->excludes("--local", "--join", "--resume");
    app.add_flag_callback(
           "--rated", [&rated = flags.rated] { rated = true; }, "Play only for a rating")
        ->excludes("--computer", "--ladder", "--local", "--join", "--resume");
    app.add_flag_callback(
           "--unrated", [&rated = flags.rated] { rated = false; },
           "Never for a rating. Default: only in the queue, if it can be")
        ->excludes("--rated", "--join", "--resume");
    app.get_option("--puzzle")->excludes("--variant", "--time", "--side", "--rated");
    addPersonsServer(app, flags.server);
    app.footer(R"(Examples:
  noughts play --computer hard
  noughts play --variant super --time 5+3 --server games.example
  noughts play --ladder --variant drop
  noughts play --puzzle daily
  noughts play --local Ada Grace --variant gomoku

Type a move as b2 (column, row) or 2,2 (row, column). Type help for the rest.)");
}

inline void addLeaderboard(CLI::App& parent) {
    struct Flags {
        sdk::Options server;
        proto::LeaderboardGet request{.limit = 20};
    };
    auto [app, flags] =
        addCommand<Flags>(parent, "leaderboard", "Show who leads by points, by rating, or in today's puzzle",
                          [](Flags& given) { showLeaderboard(given.server, given.request); });
    proto::LeaderboardGet& request = flags.request;
    app.add_flag_callback(
        "--rating", [&request] { request.board = proto::Ranking::Rating; }, "By rating in place of points");
    app.add_flag_callback("--bots", [&request] { request.kind = proto::BoardKind::Bot; }, "Bots in place of people");
    addVariant(app, request.variant, "all for points; for ratings, the one last played");
    addChoice<proto::Period>(app, "--period", request.period, "Of points. Default: all")->excludes("--rating");
    app.add_flag_callback(
           "--daily", [&request] { request.board = proto::Ranking::Daily; }, "By the fewest moves in today's puzzle")
        ->excludes("--rating", "--variant", "--period");
    app.add_option("--around", request.around, "The part of the board that has this name")->type_name("NAME");
    addNumber<int>(app, "--limit", request.limit, 1, 100, "Rows. Default: 20");
    addPersonsServer(app, flags.server);
    app.footer(
        "Examples:\n  noughts leaderboard --period week\n  noughts leaderboard --rating --bots --variant gomoku");
}

inline void addPlayerCommands(CLI::App& app) {
    addPlay(app);
    addPlain(app, "games", "List your unfinished games, and challenges to you", showGames);
    addPlain(app, "variants", "List the games that the server offers", showVariants);
    addLeaderboard(app);
    constexpr auto kPasswords = "The password is asked for, or is the first line of standard input.";
    const auto code = std::make_shared<std::optional<std::string>>();
    addNamed(app, "signup", "Make an account; a guest keeps their games", "2 to 40 letters, digits or spaces",
             [code](const sdk::Options& server, const std::string& name) { signUp(server, name, *code); })
        .footer(kPasswords)
        ->add_option("--code", *code, "The server's invitation code, if it needs one")
        ->type_name("CODE");
    addNamed(app, "login", "Sign in", "Your name", logIn).footer(kPasswords);
    addPlain(app, "logout", "Sign out", logOut);
}

}  // namespace noughts::cli
