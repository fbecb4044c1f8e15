#include "server/app/desktop/lan_hosting.hpp"

#include <optional>
#include <utility>

#include "common/words.hpp"
#include "server/app/server_addresses.hpp"

namespace noughts::app {

namespace {

/// Browsers keep sign-ins by port, so phones should find the same one each time.
Result<std::uint16_t, std::string> openOnUsualPort(net::Gateway& gateway) {
    for (std::uint16_t port = 8080; port < 8090; ++port) {
        if (auto opened = gateway.ports().openSecond(port)) return opened;
    }
    return gateway.ports().openSecond(0);
}

}  // namespace

struct LanHosting::Announcement {
    std::optional<lan::Announcer> announcer;
    std::string name;
    bool lacksAvahi = false;
};

LanHosting::LanHosting(net::EventLoop& loop, net::Gateway& gateway, std::function<void()> onChange)
    : loop_(loop), gateway_(gateway), onChange_(std::move(onChange)) {}

void LanHosting::open() {
    if (announcement_) return;
    const auto port = openOnUsualPort(gateway_);
    failure_ = port ? "" : "The server cannot be opened to the network: " + port.error() + '.';
    if (!port) return;
    announcement_ = std::make_shared<Announcement>();
    announcement_->announcer.emplace(serviceOf(gateway_, *port), std::nullopt,
                                     [this, weak = std::weak_ptr(announcement_)](const auto& name) {
                                         net::runSoon(loop_, [this, weak, name] {
                                             const auto announcement = weak.lock();
                                             if (!announcement) return;
                                             announcement->name = name.value_or("");
                                             announcement->lacksAvahi = !name;
                                             onChange_();
                                         });
                                     });
}

void LanHosting::close() {
    failure_.clear();
    if (std::exchange(announcement_, nullptr)) gateway_.closeToNetwork();
}

lan::Hosting LanHosting::state() const {
    if (!announcement_) return {.note = failure_};
    lan::Hosting hosting{.on = true, .addresses = gateway_.ports().networkAddresses(), .name = announcement_->name};
    if (hosting.addresses.empty()) {
        hosting.note = translatable("This computer is on no network, so nobody can join yet.");
    } else if (announcement_->lacksAvahi) {
        hosting.note = translatable(
            "Other computers will not list this one, because Avahi is not running. The address still works.");
    }
    return hosting;
}

}  // namespace noughts::app
