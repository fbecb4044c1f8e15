#include "client/cli/bench/bench.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include <fmt/core.h>

#include "client/cli/bench/clients.hpp"
#include "client/cli/bench/report.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/lists.hpp"
#include "client/cli/system/interrupts.hpp"
#include "client/cli/system/private_server.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/cli/token_file.hpp"
#include "client/sdk/variants.hpp"

namespace noughts::cli::bench {

namespace {

constexpr std::chrono::seconds kLongestLeaving{15};

constexpr auto kLimitAdvice =
    " The server limits what one address may do: start it with --no-rate-limits, or raise its rate-scale and "
    "max-connections-per-address. Or use fewer --players.";

/// The plan with all its counts, if they go together.
Plan completed(Plan plan) {
    if (plan.againstComputer > plan.players) throw Failure("--against-computer cannot be more than --players.");
    if (plan.players - plan.againstComputer == 1) throw Failure("One player would have no opponent. Add another.");
    if (plan.arena && plan.againstComputer > 0) throw Failure("Choose --arena or --against-computer.");
    // A late answer is what is being measured, and is no reason to ping or to connect again.
    plan.server.probeAfter = plan.server.silenceTimeout;
    plan.watchers = plan.watchers.value_or(plan.players / 20);
    plan.watchedGames = std::min(plan.watchedGames.value_or((*plan.watchers / 5) + 1), plan.players);
    plan.signInsAMinute = plan.signInsAMinute.value_or(plan.players / 100);
    plan.readsAMinute = plan.readsAMinute.value_or(plan.players / 10);
    return plan;
}

/// Looks the plan's variant up on the server.
void settleVariant(Plan& plan) {
    sdk::BlockingClient client(plan.server);
    const proto::Catalogue catalogue = fetchCatalogue(client);
    const auto variant = sdk::findVariant(catalogue, plan.variant);
    if (!variant || variant->seats != 2) {
        std::string names;
        for (const auto& each : catalogue.variants) names += each.seats == 2 ? each.name + ", " : "";
        throw Failure("Choose a game for two as --variant: " + names + "or a grid such as grid-7x7-5.");
    }
    plan.variant = variant->name;
    plan.rated = variant->rated;
}

/// Raises the limit on open files as far as is allowed, which must be enough.
void makeRoomFor(const Plan& plan) {
    constexpr int kForFiles = 32;
    const rlim_t needed = plan.players + *plan.watchers + (plan.signInsAMinute > 0 ? kTasksAtOnce : 0) + kForFiles;
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
    ::getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur >= needed) return;
    throw Failure(
        fmt::format("This crowd needs {0} open files, and the limit is {1}. Raise it as root with: ulimit -n {0}. "
                    "Or share the crowd between runs, each with its own --accounts.",
                    needed, limit.rlim_cur));
}

/// Gives up on the first error, while the run is still being set up.
void checkSetUp(const Tally& tally, const std::string& doing) {
    if (tally.errors.empty()) return;
    const std::string& message = tally.errors.begin()->second.first;
    std::string advice = tally.limited ? kLimitAdvice : "";
    if (message.find("HTTP 503") != std::string::npos) {
        advice = " The server is full: raise its max-connections, and its limit on open files.";
    } else if (message.find("Cannot assign requested address") != std::string::npos) {
        advice = " This machine has run out of ports: widen net.ipv4.ip_local_port_range, or use a second machine.";
    }
    throw Failure(fmt::format("Stopped {}. {}{}", doing, message, advice));
}

/// Runs the loop for so long, or until `done`.
void runFor(sdk::Loop& loop, std::chrono::milliseconds time, const std::function<bool()>& done) {
    bool over = false;
    sdk::Timer timer(loop);
    timer.start(time, [&] { over = true; });
    loop.runUntil([&] { return over || done(); });
}

void measure(Context& context, Readings& readings, const std::stop_token& stop) {
    std::jthread reader;
    if (readings.before) {
        reader = std::jthread(
            [&](const std::stop_token& end) { readings.during = followMetrics(context.plan.server, end); });
    }
    const Instant start = now();
    const std::clock_t cpuAtStart = std::clock();
    context.phase = Phase::Measuring;
    runFor(context.loop, context.plan.length, [&] { return stop.stop_requested(); });
    readings.length = std::max<std::chrono::duration<double>>(now() - start, std::chrono::milliseconds(1));
    readings.ownCpuSeconds = static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC;
}

/// Connects the clients, measures unless that fails or is interrupted, and has them resign their games.
Readings runClients(Context& context, const AccountFile& accounts, const std::stop_token& stop) {
    const Plan& plan = context.plan;
    Readings readings{.before = plan.readsMetrics ? fetchMetrics(plan.server) : std::nullopt};
    const auto isOff = [&] { return stop.stop_requested() || !context.tally.errors.empty(); };
    Clients clients(context, accounts);
    context.loop.runUntil([&] { return isOff() || clients.connectMore(); });
    const int arrived = context.connected;
    const bool gathered = !isOff();
    if (gathered) {
        printLine(fmt::format("{} are connected. Warming up for {} s.", arrived, plan.warmUp.count()), stderr);
        clients.start();
        runFor(context.loop, plan.warmUp, [&] { return stop.stop_requested(); });
    }
    if (gathered && !stop.stop_requested()) {
        printLine(fmt::format("Measuring for {} s. Ctrl-C ends it early.", plan.length.count()), stderr);
        measure(context, readings, stop);
    }
    context.phase = Phase::Ending;
    runFor(context.loop, kLongestLeaving, [&] { return clients.resignMore(); });
    if (gathered) return readings;
    if (clients.hasUnknownAccounts()) {
        throw Failure(fmt::format("The server does not know the accounts in {}. Delete that file to make new ones.",
                                  accounts.path().string()));
    }
    checkSetUp(context.tally, fmt::format("with {} of {} connected", arrived, plan.players + *plan.watchers));
    return readings;
}

}  // namespace

void run(Plan plan) {
    const Interrupts interrupts;
    const std::stop_token stop = interrupts.token();
    plan = completed(std::move(plan));
    makeRoomFor(plan);
    std::optional<PrivateServer> server;
    if (plan.startsServer) {
        plan.server.address = server.emplace(stop).address();
        plan.accountsFile = server->folder() / "accounts";
    }
    settleVariant(plan);
    AccountFile accounts(plan.accountsFile.empty() ? stateFileFor(plan.server.address, ".bench")
                                                   : std::filesystem::path(plan.accountsFile));
    Context context(plan);
    const std::stop_callback wake(stop, [&] { context.loop.post([] {}); });

    printLine(
        server
            ? fmt::format("Started a private server in {}, which goes with this run.", server->folder().string())
            : fmt::format("This leaves accounts named bench-... and their games on {}. Later runs take them from {}.",
                          plan.server.address.authority(), accounts.path().string()),
        stderr);
    if (const auto lacking = plan.players - std::ssize(accounts.bots()); lacking > 0) {
        printLine(fmt::format("Making {} bots.", lacking), stderr);
    }
    accounts.fill(context, plan.players, stop);
    checkSetUp(context.tally, fmt::format("with {} of {} bots made", accounts.bots().size(), plan.players));
    if (accounts.people().empty() && (plan.signInsAMinute > 0 || plan.arena) && !stop.stop_requested()) {
        throw Failure(fmt::format("{} holds no person who could sign in. Name another file with --accounts.",
                                  accounts.path().string()));
    }

    const Readings readings = runClients(context, accounts, stop);
    if (readings.length.count() == 0) throw Failure("Stopped before anything was measured.");
    plan.json ? printRaw(jsonReport(plan, context.tally, readings) + '\n') : printReport(plan, context.tally, readings);
    context.closeTrace();
    if (context.tally.errors.empty()) return;
    throw Failure(std::string("The run had errors.") + (context.tally.limited ? kLimitAdvice : ""));
}

}  // namespace noughts::cli::bench
