// The commands for people who write bots.
#pragma once

#include <limits>

#include "client/cli/accounts.hpp"
#include "client/cli/bots/engines.hpp"
#include "client/cli/bots/online.hpp"
#include "client/cli/flags/shared.hpp"
#include "client/cli/match/match.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/sdk/codes.hpp"
#include "common/games/position.hpp"

namespace noughts::cli {

inline constexpr int kMaxMillis = 600'000;
inline constexpr int kMaxStallSeconds = 3600;

/// Half of the unfinished games that an account may have.
inline constexpr int kMaxAtOnce = 50;

inline void addBotSearch(CLI::App& app, BotSearch& search, const std::string& defaultVariant) {
    addVariant(app, search.variant, defaultVariant);
    addTime(app, search.time, "3+2");
    addNumber<int>(app, "--at-once", search.atOnce, 1, kMaxAtOnce, "Games at a time. Default: 1");
    app.add_flag_callback("--no-queue", [&search] { search.queues = false; }, "Only accept challenges by name");
    const auto read = [](const std::string& text) -> Result<std::string, std::string> {
        if (sdk::isTournamentCode(text)) return sdk::codeIn(text);
        return tl::unexpected<std::string>("Give a tournament's link, or its code of nine letters and digits.");
    };
    addParsed(app, "--tournament", search.tournament, read, "Play only this tournament, and end with it")
        ->type_name("CODE")
        ->excludes("--variant", "--time", "--at-once");
}

inline void addProtocol(CLI::App& app, EngineProtocol& protocol) {
    const auto read = [](const std::string& text) -> Result<EngineProtocol, std::string> {
        if (lowered(text) == "codingame") return EngineProtocol::Codingame;
        if (lowered(text) == "piskvork") return EngineProtocol::Piskvork;
        return tl::unexpected<std::string>("Choose codingame or piskvork.");
    };
    addParsed(app, "PROTOCOL", protocol, read, "codingame (ultimate-count) or piskvork (five in a row)")
        ->type_name("")
        ->required();
}

inline void addBot(CLI::App& parent) {
    struct Flags {
        sdk::Options server;
        BotSearch search;
        ai::Level level = ai::Level::Hard;
        proto::Millis perMove{1000};
    };
    auto [app, flags] =
        addCommand<Flags>(parent, "bot", "Run our engine as a bot, or make and list your bots",
                          [](Flags& given) { runOwnEngine(given.server, given.search, given.level, given.perMove); });
    app.require_subcommand(0, 1);
    addNamed(app, "create", "Make a bot, and print its token", "The bot's name", createBot);
    addPlain(app, "list", "List your bots", listBots);
    addNamed(app, "replace-token", "End a bot's token, and print a new one", "The bot's name", replaceBotToken);
    // `noughts bot --server URL create NAME` must not fall back on the default server.
    for (const char* name : {"create", "list", "replace-token"}) {
        app.get_subcommand(name)->preparse_callback([&bot = app, name](std::size_t) {
            if (bot.parse_order().empty()) return;
            throw CLI::ValidationError(std::string("Put the options after \"") + name + "\".");
        });
    }
    addChoice<ai::Level>(app, "--level", flags.level, "Default: hard", kPlainLevels);
    addNumber<proto::Millis>(app, "--ms", flags.perMove, 1, kMaxMillis,
                             "Milliseconds a move, or less if the clock is short. Default: 1000");
    addBotSearch(app, flags.search, "the first of them");
    addServer(app, flags.server);
    app.footer(
        "Example:\n  export NOUGHTS_TOKEN=$(noughts bot create Marvin)\n  noughts bot --variant gomoku --ms 200 "
        "--at-once 4");
}

inline void addBridge(CLI::App& parent) {
    struct Flags {
        sdk::Options server;
        BotSearch search;
        Bridge bridge;
    };
    auto [app, flags] = addCommand<Flags>(parent, "bridge", "Put a CodinGame or piskvork engine online, unchanged",
                                          [](Flags& given) { runBridge(given.server, given.search, given.bridge); });
    addProtocol(app, flags.bridge.protocol);
    app.add_option("COMMAND", flags.bridge.command,
                   "After --, the engine and its arguments. One is started for each game")
        ->type_name("")
        ->required();
    addNumber<proto::Millis>(app, "--ms", flags.bridge.perMove, 1, kMaxMillis,
                             "Milliseconds a move that a piskvork engine is given. Default: 1000");
    addNumber<std::chrono::seconds>(app, "--stall", flags.bridge.stall, 1, kMaxStallSeconds,
                                    "Resign after waiting this many seconds more. Default: 10");
    addBotSearch(app, flags.search, "the protocol's");
    addServer(app, flags.server);
    app.footer(
        "Example:\n  export NOUGHTS_TOKEN=$(noughts bot create Marvin)\n  noughts bridge codingame -- python3 "
        "my_engine.py");
}

inline void addEngine(CLI::App& parent) {
    struct Flags {
        EngineProtocol protocol = EngineProtocol::Codingame;
        std::optional<proto::Millis> perMove;
    };
    auto [app, flags] =
        addCommand<Flags>(parent, "engine", "Be an engine for a CodinGame or piskvork referee", [](Flags& given) {
            if (given.protocol == EngineProtocol::Codingame)
                return serveCodingame(standardIo(given.perMove.value_or(proto::Millis(80))));
            servePiskvork(standardIo(given.perMove.value_or(proto::Millis(1000))));
        });
    addProtocol(app, flags.protocol);
    addNumber<proto::Millis>(app, "--ms", flags.perMove, 1, kMaxMillis,
                             "Milliseconds a move. Default: 80 for codingame, 1000 for piskvork");
    app.footer("Example:\n  printf 'START 15\\nBEGIN\\n' | noughts engine piskvork --ms 100");
}

inline void addSprt(CLI::App& app, MatchPlan& plan) {
    const auto read = [](const std::string& text) -> Result<EloBounds, std::string> {
        const auto elo = leadingIntegers(text);
        if (elo.size() == 2 && wordsOf(text).size() == 2 && -1000 <= elo[0] && elo[0] < elo[1] && elo[1] <= 1000)
            return EloBounds{elo[0], elo[1]};
        return tl::unexpected<std::string>("Give two whole numbers from -1000 to 1000, the smaller first, as 0,20.");
    };
    CLI::Option* sprt = app.add_flag_callback(
        "--sprt", [&plan] { plan.stopsWhenSure = true; },
        "Stop once it is clear whether the first of two bots is stronger");
    addParsed(app, "--sprt-elo", plan.sprt.elo, read, "The two Elo differences that it tells apart. Default: 0,20")
        ->type_name("A,B")
        ->needs(sprt);
    addNumber<int>(app, "--sprt-error", plan.sprt.errorPercent, 1, 25, "How often it may err, in percent. Default: 5")
        ->needs(sprt);
}

inline void addMatch(CLI::App& parent) {
    auto [app, plan] = addCommand<MatchPlan>(parent, "match", "Find out which bots are stronger", runMatch);
    app.add_option("BOTS", plan.bots,
                   "Shell commands that each run a bot, given NOUGHTS_URL and NOUGHTS_TOKEN, or folders of entries")
        ->type_name("")
        ->required();
    addNumber<int>(app, "--games", plan.games, 2, 1'000'000,
                   "An even number, for each two bots. Default: 100, or 20000 with --sprt");
    app.add_flag_callback("--gauntlet", [&plan] { plan.isGauntlet = true; }, "Only the first bot meets the others");
    addVariant(app, plan.variant);
    addTime(app, plan.time, "3+2")
        ->description("Minutes + increment: 3+2. Also 90s+1, or a strict limit: 1/move, 100ms/move. Default: 3+2");
    addNumber<int>(app, "--at-once", plan.atOnce, 1, kMaxAtOnce,
                   "Games at a time. Default: 2, or 1 with a strict limit");
    addNumber<int>(app, "--opening-plies", plan.openingPlies, 0, 100,
                   "Random moves that start each pair of games. Default: 2");
    addNumber<std::uint32_t>(app, "--seed", plan.seed, 0, std::numeric_limits<int>::max(), "Fixes the openings");
    addNumber<std::chrono::seconds>(app, "--stall", plan.stall, 1, kMaxStallSeconds,
                                    "Seconds that a bot may take to sign in or to move. Default: 30");
    app.add_option("--out", plan.out, "Keep the games in this new file, as JSON Lines")->type_name("FILE");
    app.add_option("--logs", plan.logs, "The folder for the bots' output. Default: a new one in ~/.local/state/noughts")
        ->type_name("DIR");
    addSprt(app, plan);
    app.footer(R"(Examples:
  noughts match --games 1000 'python3 bot.py' 'noughts bot --level medium --ms 10'
  noughts match --games 20 --time 200ms/move --out games.jsonl entries/
  noughts match --sprt --time 100ms/move ./new ./old)");
}

inline void addPerft(CLI::App& parent) {
    struct Flags {
        rules::Variant variant;
        int depth = 0;
    };
    auto [app, flags] = addCommand<Flags>(
        parent, "perft", "Count the move sequences of exactly DEPTH plies",
        [](Flags& given) { printLine(std::to_string(rules::perft(rules::Position(given.variant), given.depth))); });
    const auto readVariant = [](std::string_view name) {
        return rules::parseVariant(name).map_error([](const Sentence& why) { return why.english; });
    };
    addParsed(app, "VARIANT", flags.variant, readVariant, "A game for two, such as classic or grid-7x7-5")
        ->type_name("")
        ->required();
    addNumber<int>(app, "DEPTH", flags.depth, 0, 400,
                   "Plies; each one multiplies the time by the number of legal moves")
        ->required();
}

inline void addAuthorCommands(CLI::App& app) {
    addBot(app);
    addBridge(app);
    addMatch(app);
    addEngine(app);
    addPerft(app);
}

}  // namespace noughts::cli
