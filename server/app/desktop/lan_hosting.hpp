// "Host on this network", for a private server.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "lan/window_link.hpp"
#include "server/net/gateway.hpp"

namespace noughts::app {

/// Opens a server that listens on loopback to the network and announces it, or closes it again.
class Host {
public:
    /// `onNews` is called from `io` when Avahi has changed the state.
    Host(boost::asio::io_context& io, net::Gateway& gateway, std::function<void()> onNews);

    void open();
    void close();

    /// Its addresses are those of this moment.
    [[nodiscard]] lan::Hosting state() const;

private:
    struct Opening;

    boost::asio::io_context& io_;
    net::Gateway& gateway_;
    std::function<void()> onNews_;
    std::shared_ptr<Opening> opening_;
    std::string failure_;
};

}  // namespace noughts::app
