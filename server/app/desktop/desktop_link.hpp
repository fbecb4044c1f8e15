// The mode in which the server lives for the desktop's windows.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "server/net/gateway.hpp"

namespace noughts::app {

class Engine;

/// Tells windows the server's address, and hosts on the network when one asks. See lan/window_link.hpp.
class Windows {
public:
    /// The caller holds the lock on `data` for longer than this lives. `onDeserted` is called when there has been no
    /// window for a few seconds. Throws std::runtime_error if the socket or the address file cannot be made.
    Windows(boost::asio::io_context& io, net::Gateway& gateway, Engine& engine, const std::filesystem::path& data,
            std::function<void()> onDeserted);

    /// Hangs up on the windows, and removes the socket and the address file.
    ~Windows();
    Windows(const Windows&) = delete;
    Windows& operator=(const Windows&) = delete;

private:
    class Hall;
    std::shared_ptr<Hall> hall_;
};

}  // namespace noughts::app
