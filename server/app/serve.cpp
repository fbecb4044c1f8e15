#include "server/app/serve.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <exception>
#include <iostream>
#include <optional>
#include <utility>

#include <spdlog/spdlog.h>
#include <boost/asio/signal_set.hpp>

#include "server/app/admin_listener.hpp"
#include "server/app/backup_schedule.hpp"
#include "server/app/certificate_reload.hpp"
#include "server/app/desktop/desktop_link.hpp"
#include "server/app/engine/engine.hpp"
#include "server/app/monitoring/log.hpp"
#include "server/app/monitoring/unblocked_output.hpp"
#include "server/app/process.hpp"
#include "server/app/server_addresses.hpp"
#include "server/app/web_client.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/net/addresses/hosts.hpp"
#include "server/store/data_directory.hpp"
#include "server/store/games/games.hpp"

namespace noughts::app {

namespace {

using namespace std::chrono_literals;

/// Each round adds one second to `time`, however late it comes, so a frozen server does not time its clients out.
void checkDeadlinesEachSecond(net::Timer& timer, net::Gateway& gateway, net::Time time) {
    timer.start(1s, [&, next = time + 1s] {
        gateway.checkDeadlines(next);
        checkDeadlinesEachSecond(timer, gateway, next);
    });
}

/// Sixteen hexadecimal digits that a database shares only with its backups. They tell nothing of its secret key.
/// Clients keep their tokens under them, so they must never change.
std::string databaseIdOf(const std::filesystem::path& file) {
    store::Database database(file, store::Access::ReadOnly);
    const core::Digest key = store::readGameIdKey(database);
    return fmt::format("{:08x}{:08x}", core::secretNumber(key, "database id 1"),
                       core::secretNumber(key, "database id 2"));
}

std::vector<std::string> hostNamesIn(const Options& options) {
    std::vector<std::string> names = options.allowedHosts;
    names.push_back(net::nameIn(options.host));
    if (!options.site.publicOrigin.empty()) names.push_back(net::nameIn(options.site.publicOrigin));
    for (const auto& origin : options.site.allowedOrigins) names.push_back(net::nameIn(origin));
    return names;
}

net::GatewayOptions gatewayOptions(const Options& options, const WebClient& client) {
    net::SiteOptions site = options.site;
    site.files = client.files();
    const std::size_t possible = connectionCapacity();
    const std::size_t connections = std::min(possible, options.maxConnections);
    if (possible < options.maxConnections && options.maxConnections != net::limits::kConnections) {
        spdlog::warn(
            fmt::format("the limit on open files allows only {} connections; raise it for max-connections", possible));
    }
    const std::size_t ofAddress = options.maxConnectionsPerAddress.value_or(
        std::clamp(connections / 2, net::limits::kFewestConnectionsOfAddress, net::limits::kConnectionsOfAddress));
    return {.host = options.host,
            .port = options.port,
            .connections = connections,
            .connectionsOfAddress = options.core.rateLimits ? ofAddress : connections,
            .rateScale = options.core.rateLimits ? std::optional(options.core.rateScale) : std::nullopt,
            .server = options.core.server,
            .trustedProxies = options.trustedProxies,
            .certificate = readCertificate(options),
            .hostNames = hostNamesIn(options),
            .site = std::move(site)};
}

void serve(const Options& options) {
    UnblockedCout printing;
    const WebClient webClient(options.webDir);
    net::EventLoop loop(1);
    boost::asio::signal_set signals(loop, SIGINT, SIGTERM);

    // The port comes first, so that failing to get it leaves the data untouched.
    net::Gateway gateway(loop, gatewayOptions(options, webClient));
    CertificateReload reload(loop, gateway, options);
    auto announcer = options.lan ? announce(gateway) : nullptr;
    const store::DataDirectory directory(options.data);
    store::removeDrafts(options.data, store::kCheckedCopy);
    const bool isNew = store::isYetToBeMade(directory.databaseFile());
    Engine engine(loop, &gateway, directory.databaseFile(), options.core, options.backupDir);
    const auto commands = listenForCommands(loop, engine, options.data);
    const auto backups = scheduleBackups(engine.writer(), directory.databaseFile(),
                                         {options.backupEvery, options.backupKeep, options.backupDir});

    net::Timer deadlineTimer(loop);
    checkDeadlinesEachSecond(deadlineTimer, gateway, std::chrono::steady_clock::now());
    std::optional<DesktopLink> desktop;
    bool stopping = false;
    bool stopped = false;
    const auto stop = [&] {
        if (std::exchange(stopping, true)) return;
        spdlog::info("stopping");
        announcer.reset();
        desktop.reset();
        gateway.ports().closeAll();
        engine.stop([&] { stopped = true; });
    };
    signals.async_wait([&](boost::system::error_code, int) { stop(); });
    gateway.start(engine, databaseIdOf(directory.databaseFile()));
    if (options.forDesktop) desktop.emplace(loop, gateway, engine, options.data, stop);
    printAddresses(gateway, options);
    std::cout << (isNew ? "made a new, empty database in " : "the data is in ") << canonical(options.data).string()
              << '\n'
              << std::flush;
    if (const auto code = engine.setupCode(); code && !options.forDesktop) printSetupLink(gateway, options, *code);
    while (!stopped) loop.run_one();

    gateway.closeAll(net::CloseCode::GoingAway);
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (gateway.openSockets() > 0 && loop.run_one_until(deadline) > 0) {
    }
}

}  // namespace

int runServer(const Options& options) {
    std::string failure;
    try {
        blockSighup();
        reserveDescriptors(options.maxConnections);
        startLog(options.logLevel, options.jsonLog);
        for (const auto& warning : options.warnings) spdlog::warn(warning);
        serve(options);
    } catch (const store::StoreError& error) {
        failure = "cannot use " + options.data.string() + ": " + error.what();
    } catch (const std::exception& error) {
        failure = error.what();
    }
    spdlog::shutdown();
    if (failure.empty()) return 0;
    UnblockedOutput(STDERR_FILENO).write("noughts-server: " + failure + '\n');
    return 1;
}

}  // namespace noughts::app
