// "Host on this network", for a private server.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "lan/window_link.hpp"
#include "server/net/gateway.hpp"

namespace noughts::app {

/// Opens a server that listens on loopback to the network and announces it, or closes it again.
class LanHosting {
public:
    /// `onChange` is called from `loop` when Avahi has changed the state.
    LanHosting(net::EventLoop& loop, net::Gateway& gateway, std::function<void()> onChange);

    void open();
    void close();

    /// Its addresses are those of this moment.
    [[nodiscard]] lan::Hosting state() const;

private:
    struct Announcement;

    net::EventLoop& loop_;
    net::Gateway& gateway_;
    std::function<void()> onChange_;
    std::shared_ptr<Announcement> announcement_;
    std::string failure_;
};

}  // namespace noughts::app
