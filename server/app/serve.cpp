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

#include "server/app/database_id.hpp"
#include "server/app/engine.hpp"
#include "server/app/invite.hpp"
#include "server/app/log.hpp"
#include "server/app/operator/door.hpp"
#include "server/app/operator/schedule.hpp"
#include "server/app/options.hpp"
#include "server/app/process.hpp"
#include "server/app/renewal.hpp"
#include "server/app/unblocked_output.hpp"
#include "server/app/web_client.hpp"
#include "server/app/windows.hpp"
#include "server/store/data_directory.hpp"
#include "server/store/migrations.hpp"

namespace noughts::app {

namespace {

using namespace std::chrono_literals;
namespace asio = boost::asio;

/// Each patrol adds a second to `time`, however late it comes: peers are not to blame for the server's own silence.
void patrol(asio::steady_timer& timer, net::Gateway& gateway, std::chrono::steady_clock::time_point time) {
    timer.expires_after(1s);
    timer.async_wait([&, next = time + 1s](boost::system::error_code cancelled) {
        if (cancelled) return;
        gateway.patrol(next);
        patrol(timer, gateway, next);
    });
}

std::vector<std::string> hostNamesIn(const Options& options) {
    std::vector<std::string> names = options.allowedHosts;
    names.push_back(net::nameIn(options.host));
    if (!options.publicOrigin.empty()) names.push_back(net::nameIn(options.publicOrigin));
    for (const auto& origin : options.allowedOrigins) names.push_back(net::nameIn(origin));
    return names;
}

net::GatewayOptions gatewayOptions(const Options& options) {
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
            .hostNames = hostNamesIn(options)};
}

net::SiteOptions siteOptions(const Options& options) {
    return {.allowedOrigins = options.allowedOrigins,
            .publicOrigin = options.publicOrigin,
            .pathPrefix = options.pathPrefix,
            .metricsFrom = options.metricsFrom,
            .name = options.core.server.name,
            .isPrivate = options.core.server.isPrivate};
}

void serve(const Options& options) {
    UnblockedCout printing;
    const WebClient webClient(options.webDir);
    asio::io_context io(1);
    asio::signal_set signals(io, SIGINT, SIGTERM);

    // The port comes first, so that failing to get it leaves the data untouched.
    net::Gateway gateway(io, gatewayOptions(options), net::Site(webClient.files(), siteOptions(options)));
    Renewal renewal(io, gateway, options);
    auto announcer = options.lan ? announce(gateway) : nullptr;
    const store::DataDirectory directory(options.data);
    store::removeDrafts(options.data, store::kCheckedCopy);
    const bool isNew = store::isYetToBeMade(directory.databaseFile());
    Engine engine(io, &gateway, directory.databaseFile(), options.core, options.backupDir);
    const ops::Door door(io, engine, options.data);
    const auto backups = ops::scheduleBackups(engine, directory.databaseFile(),
                                              {options.backupEvery, options.backupKeep, options.backupDir});

    asio::steady_timer patrolTimer(io);
    patrol(patrolTimer, gateway, std::chrono::steady_clock::now());
    std::optional<Windows> windows;
    bool stopping = false;
    bool drained = false;
    const auto stop = [&] {
        if (std::exchange(stopping, true)) return;
        spdlog::info("stopping");
        announcer.reset();
        windows.reset();
        gateway.stopAccepting();
        engine.drain([&] { drained = true; });
    };
    signals.async_wait([&](boost::system::error_code, int) { stop(); });
    gateway.nameDatabase(databaseIdOf(directory.databaseFile()));
    gateway.start(engine);
    if (options.forWindows) windows.emplace(io, gateway, engine, options.data, stop);
    printAddresses(gateway, options);
    std::cout << (isNew ? "made a new, empty database in " : "the data is in ") << canonical(options.data).string()
              << '\n'
              << std::flush;
    if (const auto code = engine.setupCode(); code && !options.forWindows) printSetupLink(gateway, options, *code);
    while (!drained) io.run_one();

    gateway.closeAll(net::CloseCode::GoingAway);
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (gateway.openSockets() > 0 && io.run_one_until(deadline) > 0) {
    }
}

}  // namespace

int runServer(const Options& options) {
    std::string failure;
    try {
        holdHangUps();
        prepareProcess();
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
