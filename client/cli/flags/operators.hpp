// The commands for people who run a server.
#pragma once

#include "client/cli/bench/bench.hpp"
#include "client/cli/flags/shared.hpp"

namespace noughts::cli {

inline void addBench(CLI::App& parent) {
    constexpr int kMostClients = 100'000;
    constexpr int kMostAMinute = 600'000;
    auto [app, plan] =
        addCommand<bench::Plan>(parent, "bench", "Load a server with many players, and measure it", bench::run);
    addNumber<int>(app, "--players", plan.players, 1, kMostClients, "Default: 100");
    addNumber<std::chrono::seconds>(app, "--seconds", plan.length, 1, 86'400, "How long to measure. Default: 60");
    addNumber<std::chrono::seconds>(app, "--warm-up", plan.warmUp, 0, 3600, "Seconds of play before that. Default: 10");
    addNumber<std::chrono::milliseconds>(app, "--think", plan.think, 0, 14'000,
                                         "Mean milliseconds before a move, and between games. Default: 3000");
    plan.variant = kSimplestGame;
    addVariant(app, plan.variant, kSimplestGame);
    addTime(app, plan.time, "3+2");
    addNumber<int>(app, "--watchers", plan.watchers, 0, kMostClients, "Default: 1 for 20 players");
    addNumber<int>(app, "--watched-games", plan.watchedGames, 1, kMostClients,
                   "Games that they are spread over. Default: 1 for 5 watchers");
    addNumber<int>(app, "--sign-ins", plan.signInsAMinute, 0, kMostAMinute,
                   "Sign-ins by password a minute. Default: 1 for 100 players");
    addNumber<int>(app, "--reads", plan.readsAMinute, 0, kMostAMinute,
                   "Leaderboard reads a minute. Default: 1 for 10 players");
    addNumber<int>(app, "--against-computer", plan.againstComputer, 0, kMostClients,
                   "How many of the players play the hard computer. Default: 0");
    app.add_flag("--arena", plan.arena, "Play in one tournament, which the watchers watch");
    app.add_option("--accounts", plan.accountsFile,
                   "Where to keep the accounts on --server. Default: beside your sign-in")
        ->type_name("FILE");
    app.add_option("--trace", plan.traceFile, "Write each move's time and latency, as CSV")->type_name("FILE");
    app.add_flag_callback("--no-metrics", [&given = plan] { given.readsMetrics = false; }, "Do not read /metrics");
    app.add_flag("--json", plan.json, "Report as JSON");
    // NOUGHTS_URL is where its user plays, which may be someone else's server.
    addServer(app, plan.server);
    auto* server = app.get_option("--server")->envname("");
    server->description("A server to load, and leave accounts and games on. Default: a private one");
    server->each([&given = plan](const std::string&) { given.startsServer = false; });
    app.get_option("--accounts")->needs(server);
    app.footer("Example: noughts bench --players 5000");
}

}  // namespace noughts::cli
