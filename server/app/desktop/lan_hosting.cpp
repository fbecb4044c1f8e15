#include "server/app/host.hpp"

#include <optional>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

#include "server/app/invite.hpp"

namespace noughts::app {

namespace {

/// Browsers keep sign-ins by port, so phones should find the same one each time.
Result<std::uint16_t, std::string> openOnUsualPort(net::Gateway& gateway) {
    for (std::uint16_t port = 8080; port < 8090; ++port) {
        if (auto opened = gateway.openToNetwork(port)) return opened;
    }
    return gateway.openToNetwork(0);
}

}  // namespace

struct Host::Opening {
    std::optional<lan::Announcer> announcer;
    std::string name;
    bool lacksAvahi = false;
};

Host::Host(boost::asio::io_context& io, net::Gateway& gateway, std::function<void()> onNews)
    : io_(io), gateway_(gateway), onNews_(std::move(onNews)) {}

void Host::open() {
    if (opening_) return;
    const auto port = openOnUsualPort(gateway_);
    failure_ = port ? "" : "The server cannot be opened to the network: " + port.error() + '.';
    if (!port) return;
    opening_ = std::make_shared<Opening>();
    opening_->announcer.emplace(serviceOf(gateway_, *port), std::nullopt,
                                [this, weak = std::weak_ptr(opening_)](const auto& name) {
                                    boost::asio::post(io_, [this, weak, name] {
                                        const auto opening = weak.lock();
                                        if (!opening) return;
                                        opening->name = name.value_or("");
                                        opening->lacksAvahi = !name;
                                        onNews_();
                                    });
                                });
}

void Host::close() {
    failure_.clear();
    if (std::exchange(opening_, nullptr)) gateway_.closeToNetwork();
}

lan::Hosting Host::state() const {
    if (!opening_) return {.note = failure_};
    lan::Hosting hosting{.on = true, .addresses = gateway_.networkAddresses(), .name = opening_->name};
    if (hosting.addresses.empty()) {
        hosting.note = "This computer is on no network, so nobody can join yet.";
    } else if (opening_->lacksAvahi) {
        hosting.note = "Other computers will not list this one, because Avahi is not running. The address still works.";
    }
    return hosting;
}

}  // namespace noughts::app
