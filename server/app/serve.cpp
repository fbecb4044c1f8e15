#include "server/app/serve.hpp"

#include <unistd.h>

#include <exception>
#include <iostream>
#include <optional>
#include <utility>

#include <spdlog/spdlog.h>

#include "server/app/admin_listener.hpp"
#include "server/app/backup_schedule.hpp"
#include "server/app/certificate_reload.hpp"
#include "server/app/cluster/cluster_site.hpp"
#include "server/app/cluster/node.hpp"
#include "server/app/desktop/desktop_link.hpp"
#include "server/app/engine/engine.hpp"
#include "server/app/monitoring/log.hpp"
#include "server/app/monitoring/unblocked_output.hpp"
#include "server/app/process.hpp"
#include "server/app/server_addresses.hpp"
#include "server/app/site.hpp"
#include "server/cluster/secrets.hpp"
#include "server/store/data_directory.hpp"

namespace noughts::app {

namespace {

void serveAlone(const Options& options) {
    // The port comes first, so that failing to get it leaves the data untouched.
    Site site(options);
    net::Gateway& gateway = site.gateway();
    const store::DataDirectory directory(options.data);
    store::removeDrafts(options.data, store::kCheckedCopy);
    store::removeDrafts(options.data, store::kDownloadedCopy);
    const bool isNew = store::isYetToBeMade(directory.databaseFile());
    DatabaseWriter writer(directory.databaseFile(), options.backupDir);
    Engine engine(site.loop(), &gateway, writer, options.core);
    const auto commands = listenForCommands(site.loop(),
                                            {.ask = std::bind_front(&Engine::askAsOperator, &engine),
                                             .beginCopy = [&] { return copyBy(writer, engine.lifetime()); }},
                                            options.data);
    const auto backups =
        scheduleBackups(writer, directory.databaseFile(), {options.backupEvery, options.backupKeep, options.backupDir});

    gateway.start(engine, databaseIdOf(directory.databaseFile()));
    std::optional<DesktopLink> desktop;
    if (options.forDesktop) desktop.emplace(site.loop(), gateway, engine, options.data, [&] { site.stop(); });
    printAddresses(gateway, options);
    std::cout << (isNew ? "made a new, empty database in " : "the data is in ") << canonical(options.data).string()
              << '\n'
              << std::flush;
    if (const auto code = engine.setupCode(); code && !options.forDesktop) printSetupLink(gateway, options, *code);
    site.run([&](Site::Done done) {
        desktop.reset();
        engine.stop(std::move(done));
    });
}

void serveAsGateway(const Options& options) {
    ClusterSite(options).run([](const Site::Done& done) { done(); });
}

void serve(const Options& options) {
    if (options.nats.empty()) return serveAlone(options);
    options.postgres.empty() ? serveAsGateway(options) : serveAsNode(options);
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
    UnblockedOutput(STDERR_FILENO).write(cluster::failureLine(failure) + '\n');
    return 1;
}

}  // namespace noughts::app
