#include "server/app/site.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include <spdlog/spdlog.h>
#include <boost/asio/signal_set.hpp>

#include "server/app/certificate_reload.hpp"
#include "server/app/monitoring/unblocked_output.hpp"
#include "server/app/process.hpp"
#include "server/app/server_addresses.hpp"
#include "server/app/web_client.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/net/addresses/hosts.hpp"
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

}  // namespace

struct Site::Parts {
    explicit Parts(const Options& options)
        : webClient(options.webDir),
          gateway(loop, gatewayOptions(options, webClient)),
          reload(loop, gateway, options),
          announcer(options.lan ? announce(gateway) : nullptr) {
        gateway.onRename([this] { announceAgain(); });
    }

    void announceAgain() {
        if (!announcer) return;
        try {
            announcer = announce(gateway);
        } catch (const std::runtime_error& error) {
            spdlog::warn(fmt::format("nearby desktops keep the server's old name: {}", error.what()));
        }
    }

    UnblockedCout printing;
    WebClient webClient;
    net::EventLoop loop{1};
    boost::asio::signal_set signals{loop, SIGINT, SIGTERM};
    net::Gateway gateway;
    CertificateReload reload;
    std::unique_ptr<lan::Announcer> announcer;
    net::Timer deadlineTimer{loop};
    bool isStopping = false;
    bool hasStopped = false;
};

Site::Site(const Options& options) : parts_(std::make_unique<Parts>(options)) {}

Site::~Site() = default;

net::EventLoop& Site::loop() {
    return parts_->loop;
}

net::Gateway& Site::gateway() {
    return parts_->gateway;
}

void Site::stop() {
    parts_->isStopping = true;
}

void Site::run(const std::function<void(Done)>& windDown) {
    checkDeadlinesEachSecond(parts_->deadlineTimer, gateway(), std::chrono::steady_clock::now());
    parts_->signals.async_wait([this](boost::system::error_code, int) { stop(); });
    while (!parts_->isStopping) loop().run_one();

    spdlog::info("stopping");
    parts_->announcer.reset();
    gateway().ports().closeAll();
    windDown([this] { parts_->hasStopped = true; });
    while (!parts_->hasStopped) loop().run_one();

    gateway().closeAll(net::CloseCode::GoingAway);
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (gateway().openSockets() > 0 && loop().run_one_until(deadline) > 0) {
    }
}

std::string databaseIdOf(const std::filesystem::path& file) {
    store::Database database(file, store::Access::ReadOnly);
    const core::Digest key = store::readGameIdKey(database);
    return fmt::format("{:08x}{:08x}", core::secretNumber(key, "database id 1"),
                       core::secretNumber(key, "database id 2"));
}

}  // namespace noughts::app
